from counsel.store.precedents import Precedent
from counsel.store.register import InForce
from counsel.workspace.facade import Packet, Workspace

__all__ = ["InForce", "Packet", "Precedent", "Workspace"]
