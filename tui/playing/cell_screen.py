"""What writing and shading share: a cursor on a field, a selection of several, and colors."""

from rizume.engine.kinds.fields import Field
from rizume.engine.kinds.spots import Spot
from rizume.playing.position import COLORS
from rizume.playing.saves import SaveFile
from rizume.settings import Settings
from rizume.tui.playing.cursor_board import COLORED, CURSOR, SELECTED, Glow
from rizume.tui.playing.play_screen import PlayScreen

#: How many columns a line is high.
COLUMNS_A_LINE = 2


class CellScreen(PlayScreen):
    def __init__(self, save_file: SaveFile, settings: Settings, sort: str, welcome: str) -> None:
        sheet = save_file.game.sheet
        self.fields = {spot: field for field in sheet.fields if field.sort == sort for spot in field.spots}
        super().__init__(save_file, settings, sort, sorted(self.fields), welcome)
        #: The fields that are selected beside the one under the cursor.
        self.others: list[Field] = []
        self.color = next(iter(COLORS))
        #: Where a puzzle has colors of its own, the player's would pass for those.
        self.has_own_colors = bool(sheet.picture(sheet.start).hue_names)
        self.cursor = next(iter(self._empty_spots()), self.cursor)

    @property
    def field(self) -> Field:
        return self.fields[self.cursor]

    @property
    def selected(self) -> list[Field]:
        return list(dict.fromkeys([self.field, *self.others]))

    @property
    def field_name(self) -> str:
        return self.words.say(self.game.sheet.name_of(self.field))

    def _empty_spots(self) -> list[Spot]:
        """One for each field that is still to be decided."""
        game = self.game
        fields = set(self.fields.values())
        decided = game.placed | game.now.crosses
        return sorted(field.spots[0] for field in fields if not (field.scope & decided or game.sheet.is_given(field)))

    def glows(self) -> list[Glow]:
        cell = self.board_layout.cell
        colors = self.game.now.cell_colors
        role = self.cursor_role()
        colored = [(spot, colors[field.name]) for spot, field in self.fields.items() if field.name in colors]
        return [
            *(Glow(cell(spot), COLORS[color], COLORED) for spot, color in colored),
            *(Glow(cell(spot), role, SELECTED) for field in self.selected for spot in field.spots),
            Glow(cell(self.cursor), role, CURSOR),
        ]

    def cursor_role(self) -> str:
        return "" if self.has_own_colors else "base"

    def place(self) -> list[str]:
        count = len(self.selected)
        place = [self.words("play.selected", count=count) if count > 1 else self.field_name]
        if color := self.game.now.cell_colors.get(self.field.name):
            place.append(self.words(f"play.color.{color}"))
        return place

    def beside_cursor(self, down: int, across: int) -> Spot:
        """In a graph, the nearest box that lies that way."""
        if not self.board_layout.boxed:
            return super().beside_cursor(down, across)
        here = self.field.spots[0]
        distances = {}
        for spot in sorted({field.spots[0] for field in self.fields.values()}):
            lower, farther = (spot[0] - here[0]) * COLUMNS_A_LINE, spot[1] - here[1]
            ahead = lower * down + farther * across
            if ahead > 0:
                distances[spot] = ahead + 2 * abs(farther if down else lower)
        return min(distances, key=distances.__getitem__, default=self.cursor)

    def go_to(self, spot: Spot) -> None:
        self.others = []
        super().go_to(spot)

    def select(self, spot: Spot) -> None:
        """Move the cursor, and keep what is selected."""
        self.others = self.selected
        super().go_to(spot)

    def let_go(self) -> bool:
        several = len(self.selected) > 1
        self.others = []
        return several

    def action_select(self, down: int, across: int) -> None:
        self.select(self.beside_cursor(down, across))

    def action_next_empty(self) -> None:
        if spots := self._empty_spots():
            self.go_to(next((spot for spot in spots if spot > max(self.cursor, self.field.spots[0])), spots[0]))

    def action_erase(self) -> None:
        self.moved(self.game.erase(self.selected))

    def can_color(self) -> bool:
        """It says so if not."""
        if self.has_own_colors:
            self.remark_on(self.words("play.own-colors"))
        return not self.has_own_colors

    def action_color(self) -> None:
        if self.can_color():
            self.moved(self.game.color_cells(self.selected, self.color))

    def action_next_color(self) -> None:
        if self.can_color():
            colors = list(COLORS)
            self.color = colors[(colors.index(self.color) + 1) % len(colors)]
            self.remark_on(
                self.words("play.coloring", color=self.words(f"play.color.{self.color}")), COLORS[self.color]
            )
