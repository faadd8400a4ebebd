from tests.server.conftest import dealer, inner, peer, stack_the_cards  # noqa: F401
