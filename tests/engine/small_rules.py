"""Small random rules of every type, each with its meaning spelled out the slow way."""

from functools import cached_property
from itertools import combinations, product

import networkx as nx

from rizume.engine.bits import bits, mask_of
from rizume.plugin import Clause, Connected, Count, Groups, Loop, Message, Puzzle, Rule, Sequence, Sum, Table

SAYS = Message("it is so")
THROWS = [mask_of(4 * die + face for die, face in enumerate(faces)) for faces in product(range(4), repeat=4)]
DICE = [15 << 4 * die for die in range(4)]


class Small(Puzzle):
    """Four dice with four faces, or else nine bare facts."""

    kind = "magic"  # for the wording that all kinds have

    def __init__(self, dice, *rules):
        self.dice, self.size, self._own = dice, 16 if dice else 9, rules
        self.ways = THROWS if dice else range(1 << 9)

    @cached_property
    def groups(self):
        return Groups(self.size, [Clause(f"die:{die}", SAYS, DICE[die]) for die in range(4 * self.dice)])

    @property
    def constraints(self):
        return self._own

    @property
    def start(self):
        return self.blank

    def parts(self, candidate):
        return (f"d{candidate // 4}", str(candidate % 4)) if self.dice else (f"f{candidate}", "")

    def write(self, solution=None):
        return ""

    def position(self, rng, way):
        """Some of what is true of this way."""
        held, gone = (rng.getrandbits(self.size) & rng.getrandbits(self.size) for _ in range(2))
        return self.blank.after(held & way, (gone | rng.choice([0, rng.getrandbits(self.size)])) & ~way)

    def completions(self, state, holds):
        return [way for way in self.ways if not way & ~state.live and not state.held & ~way and holds(way)]


def clause(rng):
    true, false = rng.getrandbits(4), rng.getrandbits(9) & 0x131
    return False, Clause("rule", SAYS, true, false), lambda way: bool(way & true or false & ~way)


def count(rng):
    scope, low = rng.getrandbits(7), rng.randint(0, 2)
    high, but, unless = low + rng.randint(0, 2), rng.sample(range(4), rng.randint(0, 1)), rng.choice([0, 0, 128, 384])
    allowed = set(range(low, high + 1)) - set(but)
    rule = Count("rule", SAYS, scope, low, high, but=but, unless=unless)
    return False, rule, lambda way: bool(way & unless) or (way & scope).bit_count() in allowed


def total(rng):
    scale, different = rng.choice([1, 1, 1000]), rng.random() < 0.5
    terms = [{4 * die + face: scale * rng.randint(-3, 5) for face in range(4)} for die in range(4)]
    low = scale * rng.randint(0, 8)
    high = low + scale * rng.choice([0, 0, 2])

    def holds(way):
        amounts = [terms[candidate // 4][candidate] for candidate in bits(way)]
        return low <= sum(amounts) <= high and (not different or len(set(amounts)) == 4)

    return True, Sum("rule", SAYS, terms, low, up_to=high, different=different), holds


def table(rng):
    rows = rng.sample(THROWS, 9)
    return True, Table("rule", SAYS, 0xFFFF, rows), rows.__contains__


def sequence(rng):
    moves = {pair: rng.choice([0, 1, 2, None]) for pair in product(range(3), range(4))}
    terms = [{4 * die + face: face for face in range(4)} for die in range(4)]

    def holds(way):
        state = 0
        for candidate in bits(way):
            state = moves.get((state, candidate % 4))
        return state in (0, 1)

    return True, Sequence("rule", SAYS, terms, 0, lambda *pair: moves[pair], lambda state: state < 2), holds


def _pieces(rng, sized):
    free, denied, open_share = list(range(9)), rng.random() < 0.4, rng.choice([0, 0.5])
    nodes = [free.pop() if rng.random() < 0.8 else None for _ in range(7)]
    pairs = rng.sample(list(combinations(range(7), 2)), 9)
    edges = [(*pair, free.pop() if free and rng.random() < open_share else None) for pair in pairs]
    seeds = rng.sample(range(7), rng.choice([1, 2, 2])) if sized else []
    sizes = {node: rng.choice([1, 2, 2, 3, 3, 4, None]) for node in seeds}

    def holds(way):
        way = ~way if denied else way
        graph = nx.Graph((one, other) for one, other, edge in edges if edge is None or way >> edge & 1)
        graph.add_nodes_from(range(7))
        graph.remove_nodes_from([node for node, its in enumerate(nodes) if its is not None and not way >> its & 1])
        pieces = list(nx.connected_components(graph))
        if not sized:
            return len(pieces) <= 1
        seeded = all([sizes[node] or len(its) for node in its if node in sizes] == [len(its)] for its in pieces)
        return seeded and all(node in graph for node in sizes)

    return False, Connected("rule", SAYS, nodes, edges, sizes=sizes, denied=denied), holds


def one_piece(rng):
    return _pieces(rng, sized=False)


def sized_pieces(rng):
    return _pieces(rng, sized=True)


def loop(rng):
    edges = dict(enumerate(rng.sample(list(combinations(range(rng.randint(5, 7)), 2)), 9)))
    if rng.random() < 0.4:
        edges = dict(enumerate([(0, 1), (1, 2), (0, 2), (3, 4), (4, 5), (3, 5), (0, 3), (1, 4), (rng.randrange(4), 5)]))

    def holds(way):
        graph = nx.MultiGraph([edges[edge] for edge in bits(way)])
        return bool(way) and nx.is_connected(graph) and all(degree == 2 for _, degree in graph.degree)

    return False, Loop("rule", SAYS, edges), holds


class Odd(Rule):
    """A type that the kernel does not know."""

    def broken(self, state):
        return not self.scope & state.open and (self.scope & state.held).bit_count() % 2 == 0

    def encode(self, model):
        for way in range(self.scope + 1):
            if not way & ~self.scope and way.bit_count() % 2 == 0:
                model.clause(model.denials(way) + model.literals(self.scope & ~way))


def odd(rng):
    scope = rng.getrandbits(4) | 1
    return False, Odd("rule", scope, SAYS), lambda way: (way & scope).bit_count() % 2 == 1


TYPES = [clause, count, total, table, sequence, one_piece, sized_pieces, loop, odd]


def small(make, rng):
    """A puzzle with one rule, that rule, and the ways that meet it."""
    dice, rule, holds = make(rng)
    puzzle = Small(dice, rule)
    return puzzle, rule, {way for way in puzzle.ways if holds(way)}


def mixed(rng):
    """A puzzle with three rules of any types, and its solutions."""
    dice, rules, tests = rng.random() < 0.4, [], []
    while len(rules) < 3:
        its_dice, rule, holds = rng.choice(TYPES)(rng)
        if its_dice == dice:
            rule.name = f"rule:{len(rules)}"
            rules.append(rule)
            tests.append(holds)
    puzzle = Small(dice, *rules)
    return puzzle, {way for way in puzzle.ways if all(holds(way) for holds in tests)}
