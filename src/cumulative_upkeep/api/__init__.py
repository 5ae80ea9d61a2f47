"""The application behind every host: `Api.handle` turns a request into a reply.

It is synchronous, and needs no web framework, thread or process.
"""

from .core import Api
from .exchange import Host, Load, Reply, Request

__all__ = ["Api", "Host", "Load", "Reply", "Request"]
