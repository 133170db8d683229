"""What a route may ask for. Each of these is made once, as the app starts."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from api.coach.service import Coach
from api.hub.hub import Hub
from api.limits import Limits, client_of
from api.operations.metrics import Metrics
from api.push.service import Notifier
from api.tournaments.director import Director
from api.workers import Workers
from persistence.database import Database


@dataclass(frozen=True)
class Services:
    database: Database
    hub: Hub
    limits: Limits
    metrics: Metrics
    workers: Workers
    coach: Coach
    notifier: Notifier
    director: Director


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _services(connection: HTTPConnection) -> Services:
    # FastAPI would send a dependency that is not async to a thread.
    return services_of(connection)


async def _client(connection: HTTPConnection) -> str:
    return client_of(connection.scope)


Client = Annotated[str, Depends(_client)]
ServicesDep = Annotated[Services, Depends(_services)]


async def limit_requests(connection: HTTPConnection) -> None:
    services_of(connection).limits.requests.spend(client_of(connection.scope))


async def limit_heavy_requests(connection: HTTPConnection) -> None:
    services_of(connection).limits.heavy_requests.spend(client_of(connection.scope))


async def limit_new_rooms(connection: HTTPConnection) -> None:
    services_of(connection).limits.rooms.spend(client_of(connection.scope))
