"""A device that uses its album at a real server, as the page does."""

import secrets

SHORT_OCTO = {"game": "octo", "dice": "real", "rules": {"rounds": 1}}


class Family:
    def __init__(self, server, token=None):
        self.server, self.token = server, token or secrets.token_hex(32)

    def request(self, method, path="", body=None, **more):
        headers = {"Album-Token": self.token}
        url = f"/api/page/album{path}"
        return self.server.http.request(method, url, json=body, headers=headers, **more)

    def get(self, path=""):
        return self.request("GET", path).raise_for_status().json()

    def post(self, path, body=None, **more):
        reply = self.request("POST", path, body, **more)
        assert reply.is_success, reply.text
        return reply.json()

    def change(self, kind, **fields):
        return self.post("/changes", {"type": kind, **fields})

    def add(self, name, **more):
        added = self.change("add_person", name=name, animal="owl", colour="teal", **more)
        return added["people"][-1]["id"]

    def table(self, *names, people=(), **options):
        album = {"token": self.token, "people": people}
        players = [{"name": name} for name in names]
        return self.server.table(players=players, album=album, **SHORT_OCTO | options)

    def played(self, **scores):
        table = self.table(*scores)
        table.play(*(f"score {points}" for points in scores.values()))
        return table

    def offer(self, *devices):
        return self.post("/games", {"passes": {d.id: d.token for d in devices}})["tables"]

    def invited(self):
        other = Family(self.server)
        other.post("/device", {"code": self.post("/invitations")["code"]})
        return other

    def file(self):
        return self.request("POST", "/copies").raise_for_status().content

    def open(self, data):
        return self.post("/imports", content=data)

    def wins(self):
        return {p["name"]: self.get(f"/people/{p['id']}")["wins"] for p in self.get()["people"]}
