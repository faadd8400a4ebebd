"""`cutcard serve`."""

import sys
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cutcard.blackjack.rules.house_rules import Rules
from cutcard.cli.flags import with_flags
from cutcard.cli.output import JsonFlag, print_json
from cutcard.cli.rule_flags import with_table_rules
from cutcard.protocol.addresses import LOOPBACK, PIPE, TCP_PORT, WEB_PORT, read_public_url
from cutcard.server.house import HOUSE_CLOCK, house_setup
from cutcard.server.limits import Limits
from cutcard.server.options import ServerOptions

if TYPE_CHECKING:
    from cutcard.server.running import Listening

_LIMIT_FLAGS = {
    f"max_{name}": replace(limit, name=f"max_{name}") for name, limit in Limits.declared().items()
}


def _option(meaning: str, metavar: str | None = None, **details: Any) -> Any:
    return typer.Option(help=meaning, metavar=metavar, **details)


def _port(what: str, usual: int) -> Any:
    return _option(f"{what} 0 picks a free one.", "N", show_default=f"{usual}, if free")


@with_table_rules
@with_flags("limits", _LIMIT_FLAGS)
def serve(
    rules: Rules,
    limits: dict[str, int],
    host: Annotated[str | None, _option("Listen here.", "ADDRESS", show_default=LOOPBACK)] = None,
    port: Annotated[int | None, _port("The port of the page and WebSocket.", WEB_PORT)] = None,
    tcp_port: Annotated[int | None, _port("The port for TCP clients.", TCP_PORT)] = None,
    pipe: Annotated[str, _option("The named pipe. An empty name opens none.", "NAME")] = PIPE,
    share: Annotated[
        bool, typer.Option("--share", help="Let in the local network, and others on the pipe.")
    ] = False,
    public_url: Annotated[str | None, _option("The address of a tunnel or proxy.", "URL")] = None,
    tls_cert: Annotated[Path | None, _option("Use TLS, with this certificate.", "PEM")] = None,
    tls_key: Annotated[Path | None, _option("The certificate's private key.", "PEM")] = None,
    clock: Annotated[float, _option("A turn at the house table.", "SECONDS")] = HOUSE_CLOCK,
    quiet: Annotated[bool, typer.Option("--quiet", help="Do not log the play.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Host tables for browsers, terminals and programs, over a named pipe, TCP and WebSocket.

    The house rules are those of the house table, where text clients play.
    """
    options = ServerOptions(
        host=host or ("0.0.0.0" if share else LOOPBACK),
        port=port,
        tcp_port=tcp_port,
        pipe=pipe or None,
        share=share,
        public_url=public_url and read_public_url(public_url),
        tls_cert=tls_cert,
        tls_key=tls_key,
        house=house_setup(rules, clock),
        limits=Limits(**{flag.removeprefix("max_"): most for flag, most in limits.items()}),
        log_play=not quiet,
    )
    run_server(options, as_json=as_json)


def run_server(
    options: ServerOptions,
    on_listening: Callable[["Listening"], None] | None = None,
    as_json: bool = False,
) -> None:
    """Print the addresses, call `on_listening`, which must be quick, and serve until stopped."""
    from cutcard.server.running import run  # FastAPI is slow to import, and --help does without.

    def announce(listening: "Listening") -> None:
        if as_json:
            print_json(asdict(listening))
        else:
            _print_addresses(listening, options.is_shared)
        sys.stdout.flush()
        if on_listening:
            on_listening(listening)

    run(options, announce)


def _print_addresses(listening: "Listening", is_shared: bool) -> None:
    print(f"Page       {listening.page}")
    if listening.local_page != listening.page:
        print(f"Local page {listening.local_page}")
    print(f"WebSocket  {listening.websocket}")
    print(f"TCP        {listening.tcp}")
    if listening.pipe:
        print(f"Pipe       {listening.pipe}")
    if not is_shared:
        print("Only this machine can connect. To let in the local network, use --share.")
    print("Press Ctrl+C to stop.")
