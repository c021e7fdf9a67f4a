// Serves the built web app on loopback.
import { Command } from 'commander';
import { WebServer } from './browser/web-server.ts';

// A browser keeps data by address, so the port stays the same from one run to the next.
const program = new Command('npm run web --')
  .option('--port <number>', 'the port to listen on', '4173')
  .parse();
const { port } = program.opts();

try {
  const { url } = await new WebServer().listen(Number(port));
  console.log(`Sidle is at ${url}\nPress Ctrl+C to stop.`);
} catch (error) {
  program.error(`Cannot serve on port ${port}: ${(error as Error).message}\nChoose another with --port.`);
}
