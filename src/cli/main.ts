import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { InputError } from '../errors';
import { refuseToOverwriteInput } from './output';
import { serveByDefault } from './serve';
import { clearProgress } from './terminal';

const BAD_INPUT = 1;
const BAD_CALL = 2;

const commands = import.meta.glob<(program: Command) => void>(
  ['./commands/*.ts', '!**/*.test.ts'],
  {
    eager: true,
    import: 'register',
  },
);

const program = new Command('particulars')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see the options and an example.')
  .exitOverride()
  .hook('preAction', (_, command) => refuseToOverwriteInput(command));
for (const register of Object.values(commands)) register(program);
serveByDefault(program);

// Whoever closed the pipe, such as `head`, has all that they want.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  console.error(`error: The results could not be written: ${error.message}.`);
  process.exit(BAD_INPUT);
});
process.stderr.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  clearProgress();
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_CALL;
  } else if (isExpected(error)) {
    console.error(`error: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else throw error;
} finally {
  clearProgress();
}

/** An error from a worker keeps its name but not its class. Anything else is a bug, with a trace. */
function isExpected(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  return (
    error instanceof InputError ||
    'syscall' in error ||
    /^(?:Input|Format|Worker)Error$/.test(error.name)
  );
}
