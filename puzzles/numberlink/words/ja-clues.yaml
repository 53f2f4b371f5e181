check:
  redundant: 次のペアは、どれかひとつを外しても解がひとつのままです：{them:/comma}。
  no-redundant: どのペアも必要です。
  fixes: 次のどれか1組の数字を書き込むと、解がひとつに決まります：{them:/comma}。
  no-fixes: ペアを足したり線を分けたりしてみましたが、解はひとつに決まりませんでした。
  suspects: 次のペアのどれかひとつを外すと、解ができます：{them:/comma}。
  no-suspects: ペアをひとつ外すだけでは、解はできません。
hint:
  suspects: "{cells:/comma}のペアを確かめてください。どれかひとつを外すと解ができます。"
