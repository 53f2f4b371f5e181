"""What is said about entries that clash."""

from rizume.engine.bits import bits, just
from rizume.engine.message import Listing, Message
from rizume.playing.game import Game
from rizume.view.text.report import with_reasons
from rizume.view.words import Words


def clash_in(game: Game, words: Words) -> str:
    """The plainest of what is wrong, if anything is."""
    review = game.review
    if review.rivals:
        clash = words("play.clash", facts=_facts(game, review.rivals))
        return with_reasons(clash, game.puzzle, review.rivals, review.rivals, words)
    if review.barred:
        return words("play.barred", them=review.barred)
    return words("play.broken", how=words.broken(review.broken[0])) if review.broken else ""


def _facts(game: Game, candidates: int) -> Listing:
    """Two values of one variable are said apart, or they would read as a choice."""
    apart = len(game.puzzle.variables(candidates)) < candidates.bit_count()
    parts = [just(candidate) for candidate in bits(candidates)] if apart else [candidates]
    return Listing([Message("result.set", {"them": part}) for part in parts], "clauses")
