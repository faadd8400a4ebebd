"""A seat at a hosted table, for programs. See docs/reference/protocol.md."""

from cutcard.client.client import Client
from cutcard.client.fairness import UnfairError
from cutcard.client.links import UnreachableError
from cutcard.protocol.messages import State
from cutcard.protocol.refusals import Refusal

__all__ = ["Client", "Refusal", "State", "UnfairError", "UnreachableError"]
