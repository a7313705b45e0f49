"""Setting a game up: a fair race, and the way in for other devices."""

import io

import segno
from fastapi import Request, Response

from dicenight.games import OneOFive
from dicenight.games.errors import SetupError
from dicenight.server import jobs
from dicenight.server.errors import conflict
from dicenight.server.routes.common import address_of, new_router, read_setup, room_for, services
from dicenight.server.routes.page import PREFIX, schemas

router = new_router(PREFIX)


@router.post("/fair-race")
async def suggest_race(body: schemas.RaceWish, request: Request) -> schemas.FairRaceOut:
    """The odds of a One-O-Five set-up, and of the set-up nearest to a wish."""
    services(request).allowances.odds.spend(address_of(request))
    start = read_setup(body).start()
    if not isinstance(start, OneOFive):
        raise SetupError("only One-O-Five has handicaps to suggest")
    wish = body.favour, body.chance, body.minutes
    races = await services(request).solver.quick.run(jobs.suggested_race, start, *wish)
    return schemas.FairRaceOut(**races)


@router.get("/server")
async def about_server(request: Request) -> schemas.Server:
    return schemas.Server(address=services(request).reach.shared_url())


@router.get(
    "/tables/{id}/qr", response_class=Response, responses={200: {"content": {"image/png": {}}}}
)
async def get_qr_code(id: str, request: Request) -> Response:
    """The table's link for other devices, as a QR code."""
    room, address = await room_for(request, id), services(request).reach.shared_url()
    if address is None:
        raise conflict("other devices cannot reach this server: start it with --lan")
    image = io.BytesIO()
    segno.make_qr(f"{address}#/t/{room.hosting.id}").save(image, kind="png", scale=8)
    return Response(image.getvalue(), media_type="image/png")
