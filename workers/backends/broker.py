"""What the gateway and the Celery workers agree on.

Celery only says which task to take. The ruling and its answer pass through keys of our own with
a short expiry, so they never reach Celery's logs, and no result backend is needed.

    task:<id>      the gateway writes it, and renews it while it waits. A worker takes `header`
                   and `data` out, so a message that comes twice runs once
    lease:<id>     the worker renews it while it works
    reply:<id>     a list that the gateway waits on
    alive:<name>   a warm process serves this queue, or runs on this host
"""

import ssl
from typing import Any

from celery import Celery

from workers.backends.base import Queue

PREFIX = "leitsatz:1:"  # the number is the format of all that is kept in Redis
TASK_NAME = "leitsatz.run"

TRANSIT_SECONDS = 30
LEASE_SECONDS = 10
ALIVE_SECONDS = 4
BEAT_SECONDS = 0.5

# For `redis.Redis.from_url`. The timeout must outlast one BLPOP.
REDIS_OPTIONS: dict[str, Any] = {"socket_timeout": 3, "socket_connect_timeout": 1}


def key(kind: str, name: str) -> str:
    return f"{PREFIX}{kind}:{name}"


def queue_name(queue: Queue, *, gpu: bool = False) -> str:
    return f"leitsatz.{queue}.gpu" if gpu else f"leitsatz.{queue}"


def celery_app(redis_url: str, **transport_options: Any) -> Celery:
    app = Celery("leitsatz", set_as_current=False, fixups=[])
    app.conf.update(
        broker_url=redis_url,
        task_ignore_result=True,
        task_publish_retry=False,
        # Late acknowledgement and redelivery run long tasks twice and lose others.
        # A message is acknowledged at once, and our leases retry.
        task_acks_late=False,
        broker_transport_options={"ack_emulation": False, **transport_options},
    )
    if redis_url.startswith("rediss://"):  # or kombu would accept any certificate
        app.conf.broker_use_ssl = {"ssl_cert_reqs": ssl.CERT_REQUIRED}
    return app
