// One peer as one process, like `pagedrop serve`. Usage: main.ts <name> <port> <store URL>
import { frontDoor } from './front-door.ts';
import type { StartQueue } from './queue.ts';
import { send } from './sender.ts';

const [name, port, storeUrl] = process.argv.slice(2);
const { start } = (await import(`./${name}.ts`)) as { start: StartQueue };

await frontDoor(await start(storeUrl!, send)).listen({ host: '127.0.0.1', port: Number(port) });
