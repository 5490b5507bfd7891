"""The HTTP gateway. Start at `app.api.gateway`."""
