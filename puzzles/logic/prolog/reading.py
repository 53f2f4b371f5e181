"""A Prolog text: its clauses, and a puzzle for each of its questions."""

import re
from collections.abc import Iterator, Sequence

from rizume.engine.errors import InputError, quoted, within
from rizume.engine.kinds.source import Entry, attempt
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.translatable import at_line, tr
from rizume.puzzles.logic.prolog.clauses import Clauses
from rizume.puzzles.logic.prolog.parsing import parse, unsupported
from rizume.puzzles.logic.prolog.tokens import Token, as_atom, sentences, written
from rizume.puzzles.logic.question.program import Program
from rizume.puzzles.logic.question.puzzle import Question

#: Directives that only advise a Prolog system.
HARMLESS = frozenset(["discontiguous", "table", "style_check", "set_prolog_flag", "use_module", "module", "encoding"])
MOST_QUESTIONS = 200


class PrologQuestion(Question):
    """It is written as it was read, less the comments and the other questions."""

    def __init__(self, program: Program, clauses: Sequence[str], rules: Sequence[str]) -> None:
        super().__init__(program, {})
        self._clauses = clauses
        self._rules = rules

    def write(self, solution: int | None = None) -> str:
        values = self.as_values(solution) if solution else {}
        narrowed = "".join(f", {name} = {as_atom(value)}" for name, value in values.items())
        return "\n".join([*self._clauses, f"?- ({self.ask}){narrowed}." if narrowed else f"?- {self.ask}."])

    @property
    def rule_lines(self) -> list[str]:
        return [*self._rules, f"?- {self.ask}."]


class PrologText:
    def __init__(self, text: str, first_line: int = 1) -> None:
        self._first_line = first_line
        self._clauses = Clauses()
        self._written: list[str] = []
        self._rules: list[str] = []
        self._questions: list[list[Token]] = []
        for tokens in sentences(text, first_line):
            self._take(tokens)

    def _take(self, tokens: list[Token]) -> None:
        place = at_line(tokens[0].line)
        quote = written(tokens)
        if tokens[0].is_sign("?-"):
            self._questions.append(tokens)
            if len(self._questions) > MOST_QUESTIONS:
                raise InputError(tr("there are more than {most} questions", most=MOST_QUESTIONS), tr("Split it"), place)
            return
        if tokens[0].is_sign(":-"):
            self._follow(tokens[1:], place)
        elif self._clauses.add(parse(tokens), quote, place):
            self._rules.append(f"{quote}.")
        self._written.append(f"{quote}.")

    def _follow(self, directive: list[Token], place: str) -> None:
        name = directive[0].text if directive else ""
        if name == "dynamic":
            for relation, slash, width in zip(directive, directive[1:], directive[2:], strict=False):
                if slash.is_sign("/") and width.text.isdecimal():
                    self._clauses.declare(relation.text, int(width.text))
        elif name not in HARMLESS:
            raise unsupported(
                tr("the directive {name}", name=quoted(name)), tr("Ask a question with ?- instead"), place
            )

    def entries(self, ask: object) -> Iterator[Entry]:
        """For the file's questions, or else for the one that is given."""
        if ask is not None or len(self._questions) < 2:
            yield attempt(self._first_line, self.only_puzzle, ask)
            return
        for tokens in self._questions:
            entry = attempt(tokens[0].line, self._puzzle, tokens, at_line(tokens[0].line))
            entry.title = written(tokens[1:])
            yield entry

    def only_puzzle(self, ask: object) -> Puzzle:
        if ask is not None:
            with within("--ask"):
                asked = list(sentences("?- " + re.sub(r"^\s*\?-|[?？]\s*$", "", str(ask)), first_line=0))
                if len(asked) > 1:
                    raise InputError(tr("there is more than one question"), tr("Join them with a comma"))
                return self._puzzle(asked[0], "")
        if not self._questions:
            raise _no_question()
        return self._puzzle(self._questions[0], at_line(self._questions[0][0].line))

    def _puzzle(self, tokens: list[Token], place: str) -> Puzzle:
        if not tokens[1:]:
            raise _no_question(place)
        program = self._clauses.asked(parse(tokens[1:]), written(tokens[1:]), place)
        return PrologQuestion(program, self._written, self._rules)


def _no_question(place: str = "") -> InputError:
    return InputError(tr("there is no question"), tr("Add one such as `?- likes(Who, wine).`, or pass --ask"), place)
