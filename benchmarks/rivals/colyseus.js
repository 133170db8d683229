// node colyseus.js PORT
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { newMatch, play, updateFor } from "./petrangola.js";

// Views go out as messages, which leave at once. Schema state would wait for the next patch.
// They are JSON, which Node writes a little faster than the default MessagePack.
class Petrangola extends Room {
  maxClients = 3; // a player may be back before the old socket is seen to have closed
  patchRate = 1000; // nothing to patch, so the room's timer may as well rest

  onCreate({ lives }) {
    this.match = newMatch(lives);
    this.onMessageBytes("move", (client, bytes) => {
      const move = JSON.parse(bytes);
      const current = move.version === this.match.version;
      if (!current || !play(this.match, client.userData.seat, move)) client.error(409, "refused");
      else for (const each of this.clients) this.tell(each);
    });
  }

  onJoin(client, { seat }) {
    client.userData = { seat };
    this.tell(client);
  }

  tell(client) {
    const update = updateFor(this.match, client.userData.seat);
    client.sendBytes("update", Buffer.from(JSON.stringify(update)));
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("petrangola", Petrangola);
await server.listen(Number(process.argv[2]), "127.0.0.1");
