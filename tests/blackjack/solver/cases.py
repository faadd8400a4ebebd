"""Seeded random rules and shoes."""

from cutcard.blackjack import Rules


def random_rules(random, **fixed):
    flags = "hit_soft_17 double_after_split resplit_aces hit_split_aces double_split_aces"
    fields = {flag: random.random() < 0.5 for flag in flags.split()} | {
        "decks": random.choice([1, 2, 6, 100]),
        "double_on": random.choice(["any", "any", "9-11", "10-11", "none"]),
        "max_split_hands": random.choice([1, 2, 3, 4, 8]),
        "surrender": random.choice(["none", "late", "early"]),
        "blackjack_pays": random.choice([1, 1.2, 1.5]),
        "hole_card": random.choice(["peek", "enhc"]),
        "charlie_cards": random.choice([0, 0, 0, 3, 4, 5]),
    }
    return Rules(**fields | fixed)


def shoe_of_few_ranks(random, most):
    """Tens and two or three other ranks: few enough for a recursion through every split hand."""
    shoe = [0] * 9 + [random.randint(20, 26)]
    for rank in random.sample(range(9), random.randint(2, 3)):
        shoe[rank] = random.randint(2, most)
    return tuple(shoe)
