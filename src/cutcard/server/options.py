"""What a server is started with."""

from dataclasses import dataclass, field
from pathlib import Path

from cutcard.core.checks import check_whole
from cutcard.core.errors import InvalidError
from cutcard.protocol.addresses import LOOPBACK, PIPE, is_loopback
from cutcard.server.house import house_setup
from cutcard.server.limits import Limits
from cutcard.table.setup import Setup


@dataclass(frozen=True)
class ServerOptions:
    """A port of None is the usual one, or any free one if that is taken.

    `house` is the setup of each house table. `share` opens the pipe to other users.
    """

    host: str = LOOPBACK
    port: int | None = None
    tcp_port: int | None = None
    pipe: str | None = PIPE
    share: bool = False
    public_url: str | None = None
    tls_cert: Path | None = None
    tls_key: Path | None = None
    house: Setup = field(default_factory=house_setup)
    limits: Limits = Limits()  # noqa: RUF009
    log_play: bool = True

    def __post_init__(self) -> None:
        check_whole("--port", self.port or 0, 0, 65_535)
        check_whole("--tcp-port", self.tcp_port or 0, 0, 65_535)
        if self.tls_key and not self.tls_cert:
            raise InvalidError("--tls-key needs --tls-cert")

    @property
    def is_shared(self) -> bool:
        """Whether someone on another machine can get in."""
        return bool(self.public_url) or not is_loopback(self.host)
