from typing import Literal

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel

from api.dependencies import ServicesDep
from api.problems import Unavailable, documented

router = APIRouter(tags=["Hosting"])


class Health(BaseModel):
    status: Literal["ok"]


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", responses=documented(Unavailable))
async def health(services: ServicesDep) -> Health:
    """200 while the node can store moves."""
    if not services.hub.heartbeat.healthy:
        raise Unavailable
    return Health(status="ok")


@router.get("/metrics", include_in_schema=False)
async def metrics(services: ServicesDep) -> Response:
    return Response(generate_latest(services.metrics.registry), media_type=CONTENT_TYPE_LATEST)
