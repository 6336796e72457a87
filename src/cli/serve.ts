import type { Command } from 'commander';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../errors';
import { nodeAssets } from '../platform/node';
import { statIfThere } from './files';
import { examples, wholeNumber } from './options';
import { inform, warn } from './terminal';

/** Browsers keep saved work for each port apart, so the app stays on one where it can. */
const USUAL_PORT = 4780;

interface Flags {
  port?: number;
  open: boolean;
}

/** What `particulars` does with no command. Comes last, or commands would inherit its settings. */
export function serveByDefault(program: Command): void {
  program
    .usage('[--port N] [--no-open] | <command> [options]')
    .option(
      '--port <number>',
      `serve the app on this port (default: ${USUAL_PORT})`,
      wholeNumber(0, 65535),
    )
    .option('--no-open', 'serve the app without opening a browser')
    .allowExcessArguments()
    .helpCommand(true)
    .addHelpText(
      'after',
      examples(
        'particulars                    (opens the app)',
        'particulars score reviews.csv -o scores.csv',
      ),
    )
    .action(async (flags: Flags) => {
      if (program.args.length === 0) return serve(flags);
      const names = program.commands.map((command) => command.name()).join(', ');
      program.error(`error: unknown command '${program.args[0]}'. The commands are: ${names}.`);
    });
}

async function serve({ port, open }: Flags): Promise<void> {
  if (!(await statIfThere(nodeAssets.locate('index.html')))) {
    throw new InputError('The app has not been built. Run "npm run build" first.');
  }
  const server = await listen(port);
  const address = `http://localhost:${(server.address() as AddressInfo).port}/`;
  console.log(`Particulars is at ${address}`);
  if (process.stderr.isTTY) inform('Press Ctrl-C to stop.');
  if (!open) return;
  const { default: openInBrowser } = await import('open');
  await openInBrowser(address).catch(() =>
    inform('No browser could be opened. Open the address in one.'),
  );
}

async function listen(port: number | undefined): Promise<Server> {
  const { serveFolder } = await import('./server');
  const folder = nodeAssets.locate('');
  try {
    return await serveFolder(folder, port ?? USUAL_PORT);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (port !== undefined) {
      throw new InputError(`Port ${port} is in use. Choose another with --port.`);
    }
    warn(`port ${USUAL_PORT} is in use. Work that was saved there does not show on another port.`);
    return serveFolder(folder, 0);
  }
}
