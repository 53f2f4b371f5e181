names: [アキ, イツキ, エミ, カイ, ケン, サキ, シン, ソラ, タク, ナオ, ハル, ヒナ, マコ, ミオ, ユイ, リク, レン]
person: {called: _, is: _です, not: _ではありません}
sentences:
  same: "{a}は{is_b}。"
  apart: "{a}は{not_b}。"
  neither: "{b}も{c}も、{not_a}。"
  either: "{a}は、{b}か{c}のどちらか一方です。"
  paired: "{a}と{b}のうち、ひとりは{c}で、もうひとりは{d}です。"
  different-3: "{a}、{b}、{c}の3人は、みな別の人です。"
  different-4: "{a}、{b}、{c}、{d}の4人は、みな別の人です。"
  compared: "{a}は、{compared}。"
settings:
  - title: ペット自慢の会
    people: 子ども
    numbers:
      {name: 年齢, as: _歳, from: 6, steps: [1], called: _の子, is: _です, not: _ではありません,
       more: "{b}より{by}年上です", less: "{b}より{by}年下です", by: _歳}
    others:
      - {name: ペット, of: [犬, 猫, 亀, 金魚, 文鳥, ウサギ, インコ, リス],
         called: _の飼い主, is: _を飼っています, not: _を飼っていません}
      - {name: リボン, of: [赤, 青, 緑, 白, 紫, 金色, 桃色],
         called: _のリボンの子, is: _のリボンをもらいました, not: _のリボンをもらっていません}
      - {name: 町, of: [桜町, 松町, 梅町, 竹町, 杉町, 柳町, 藤町],
         called: _の子, is: _に住んでいます, not: _に住んでいません}
  - title: 角の食堂の昼ごはん
    people: 客
    numbers:
      {name: 代金, as: _円, from: 600, steps: [50, 100], called: _払った人, is: _払いました, not: _払った人ではありません,
       more: "{b}より{by}多く払いました", less: "{b}より{by}少なく払いました", by: _円}
    others:
      - {name: 料理, of: [うどん, そば, カレー, 天丼, 寿司, ピザ, 餃子],
         called: _を食べた人, is: _を食べました, not: _を食べていません}
      - {name: 飲み物, of: [緑茶, 紅茶, 麦茶, 牛乳, ココア, ラムネ, 甘酒],
         called: _を飲んだ人, is: _を飲みました, not: _を飲んでいません}
      - {name: 席, of: [窓際, 壁際, 入口, 奥, 中央, 座敷, テラス],
         called: _の席の人, is: _の席に座りました, not: _の席に座っていません}
  - title: 旅のみやげ話
    people: 旅人
    numbers:
      {name: 日数, as: _日間, from: 3, steps: [1, 2], called: _旅した人, is: _旅しました, not: _旅した人ではありません,
       more: "{b}より{by}長く旅しました", less: "{b}より旅が{by}短かったそうです", by: _日}
    others:
      - {name: 行き先, of: [札幌, 仙台, 金沢, 京都, 奈良, 広島, 長崎, 那覇],
         called: _へ行った人, is: _へ行きました, not: _へ行っていません}
      - {name: みやげ, of: [扇子, 茶碗, 人形, 風鈴, 箸, 団子, 絵本],
         called: _を買った人, is: _を買いました, not: _を買っていません}
      - {name: 職業, of: [医師, 教師, 画家, 農家, 記者, 大工, 歌手], called: _, is: _です, not: _ではありません}
  - title: クイズ大会
    people: 選手
    numbers:
      {name: 得点, as: _点, from: 40, steps: [2, 5, 10], called: _の人, is: _でした, not: _ではありませんでした,
       more: "{b}より{by}高い得点でした", less: "{b}より{by}低い得点でした", by: _点}
    others:
      - {name: 得意分野, of: [歴史, 地理, 音楽, 映画, 科学, 文学, 美術],
         called: _が得意な人, is: _が得意です, not: _が得意な人ではありません}
      - {name: 組, of: [月組, 星組, 雪組, 花組, 風組, 海組, 山組],
         called: _の代表, is: _の代表です, not: _の代表ではありません}
      - {name: 服, of: [赤, 青, 緑, 白, 黒, 紺, 黄色],
         called: _の服の人, is: _の服を着ていました, not: _の服を着ていませんでした}
