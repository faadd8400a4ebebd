"""The dealer: hosted tables over a named pipe, TCP and WebSocket."""
