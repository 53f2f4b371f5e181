"""One side of a formula, and what it can come to. Division is exact: 7 ÷ 2 is three and a half."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from rizume.puzzles.arithmetic.layout import DIVIDED, MINUS, PLUS, POWER, TIMES
from rizume.puzzles.arithmetic.numbers import Number, Variable

Amount = int | Fraction
#: The least and the most; None where a divisor may be 0, so that there is no telling.
Span = tuple[Amount, Amount] | None
#: What stands at the left of a minus sign in front.
NOTHING = Number((), (), "")
BINDING = {PLUS: 1, MINUS: 1, TIMES: 2, DIVIDED: 2, POWER: 3}


class Compound(NamedTuple):
    sign: str
    left: "Expression"
    right: "Expression"


Expression = Compound | Number


def numbers_in(side: Expression) -> Iterator[Number]:
    if isinstance(side, Number):
        yield side
    else:
        yield from numbers_in(side.left)
        yield from numbers_in(side.right)


def digits_in(side: Expression) -> list[Variable]:
    return [digit for number in numbers_in(side) for digit in number.digits]


def exponents(side: Expression) -> Iterator[Number]:
    """The numbers that stand in an exponent."""
    if isinstance(side, Compound):
        yield from exponents(side.left)
        yield from numbers_in(side.right) if side.sign == POWER else exponents(side.right)


def last_digits(side: Expression, places: int) -> list[Variable]:
    """Those that decide its last so many digits. All of an exponent does."""
    if isinstance(side, Number):
        return list(side.digits[-places:])
    if side.sign == POWER:
        return last_digits(side.left, places) + digits_in(side.right)
    return last_digits(side.left, places) + last_digits(side.right, places)


def span(side: Expression, live: int) -> Span:
    """Exact once its digits are known. Raises ZeroDivisionError if it must divide by 0."""
    if isinstance(side, Number):
        return side.span(live)
    left, right = span(side.left, live), span(side.right, live)
    if left is None or right is None:
        return None
    if side.sign == PLUS:
        return left[0] + right[0], left[1] + right[1]
    if side.sign == MINUS:
        return left[0] - right[1], left[1] - right[0]
    if side.sign == POWER:
        return _power_span(*left, int(right[0]), int(right[1]))
    if side.sign == DIVIDED and right[0] <= 0 <= right[1] and right[0] != right[1]:
        return None
    if left[0] >= 0 and right[0] > 0:
        if side.sign == TIMES:
            return left[0] * right[0], left[1] * right[1]
        return Fraction(left[0], right[1]), Fraction(left[1], right[0])
    corners = [a * b if side.sign == TIMES else Fraction(a, b) for a in left for b in right]
    return min(corners), max(corners)


def _power(base: Amount, exponent: int) -> Amount:
    power: Amount = base**exponent if exponent >= 0 else Fraction(base) ** exponent
    return power


def _power_span(low: Amount, high: Amount, least: int, most: int) -> Span:
    if low > 0 or (low == 0 and least >= 0) or (low == high and least == most):
        corners = [_power(base, exponent) for base in (low, high) for exponent in (least, most)]
        return min(corners), max(corners)
    if least < 0:
        return None
    top = _power(max(-low, high, 1), most)
    is_even = least == most and most % 2 == 0
    return (0, top) if is_even else (-top, top)


def ending(side: Expression, digit_of: Callable[[Variable], int], places: int) -> tuple[int, int]:
    """The last so many digits of its numerator and denominator, where nothing is canceled. 0 places are all."""
    if isinstance(side, Number):
        value = 0
        for digit in side.digits[-places:]:
            value = value * 10 + digit_of(digit)
        return value, 1
    top, bottom = ending(side.left, digit_of, places)
    modulus = 10**places if places else None
    if side.sign == POWER:
        exponent = ending(side.right, digit_of, 0)[0]
        if exponent < 0:
            top, bottom = bottom, top
        return pow(top, abs(exponent), modulus), pow(bottom, abs(exponent), modulus)
    over, under = ending(side.right, digit_of, places)
    if side.sign == TIMES:
        top, bottom = top * over, bottom * under
    elif side.sign == DIVIDED:
        top, bottom = top * under, bottom * over
    elif side.sign == PLUS:
        top, bottom = top * under + over * bottom, bottom * under
    else:
        top, bottom = top * under - over * bottom, bottom * under
    return (top % modulus, bottom % modulus) if modulus else (top, bottom)


def divides(side: Expression) -> bool:
    return isinstance(side, Compound) and (side.sign == DIVIDED or divides(side.left) or divides(side.right))


def weights(side: Expression, givens: int, scale: int = 1) -> Counter[Variable] | None:
    """What each digit is worth, if the side only adds, subtracts and multiplies by numbers that are shown."""
    worth = Counter[Variable]()
    if isinstance(side, Number):
        for place, digit in enumerate(reversed(side.digits)):
            worth[digit] += scale * 10**place
        return worth
    if side.sign == TIMES:
        for factor, other in (side.left, side.right), (side.right, side.left):
            if isinstance(factor, Number) and all(factor.choices(givens)):
                return weights(other, givens, scale * factor.span(givens)[0])
    if side.sign not in (PLUS, MINUS):
        return None
    left = weights(side.left, givens, scale)
    right = weights(side.right, givens, scale if side.sign == PLUS else -scale)
    if left is None or right is None:
        return None
    left.update(right)
    return left


def written(side: Expression, text_of: Callable[[Number], str], binding: int = 0) -> str:
    """With the brackets that it needs where it is bound so tightly."""
    if isinstance(side, Number):
        return text_of(side)
    own = BINDING[side.sign]
    if side.left is NOTHING:
        text = MINUS + written(side.right, text_of, BINDING[POWER])
    elif side.sign == POWER:
        text = written(side.left, text_of, own + 1) + POWER + written(side.right, text_of, own + 1)
    else:
        text = f"{written(side.left, text_of, own)} {side.sign} {written(side.right, text_of, own + 1)}"
    return f"({text})" if own < binding else text
