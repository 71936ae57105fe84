import { Command } from 'commander';
import { runJob, say } from './backup-job.ts';

const HELP = `
It fills the database named by PAGEDROP_DATA_DIR or DATABASE_URL, whichever kind the backup came from.
The server then needs the master key that was in use when the backup was made.

Example, moving from SQLite to PostgreSQL:
  DATABASE_URL=postgres://… PAGEDROP_MASTER_KEY=$(cat data/master.key) pagedrop restore --move pagedrop.backup`;

const restore = (file: string, options: { move?: boolean }) =>
  runJob('Restore', file, async (job) => {
    const [{ restoreBackup }, { masterKeySource }] = await Promise.all([
      import('../backup/restore.ts'),
      import('../db/master-key.ts'),
    ]);
    const { header, hasKey, failed } = await restoreBackup(job, options.move);
    const source = masterKeySource(job.config);
    say(`Restored the database as of ${header.createdAt}. Pending deliveries go out once the server starts.`);
    if (failed > 0) {
      say(
        `Those to webhooks without retry (${failed.toLocaleString('en')}) may have been sent since, so they are FAILED instead. ` +
          'Replay them, or restore with --move if the old server was stopped before the backup.',
      );
    }
    say(
      hasKey
        ? `The master key in ${source} is the right one. Keep it too: no backup holds it.`
        : `No backup holds the master key. Before starting the server, put it in ${source} or PAGEDROP_MASTER_KEY.`,
    );
  });

export const restoreCommand = (): Command =>
  new Command('restore')
    .description('fill an empty SQLite or PostgreSQL database from a backup')
    .argument('<file>', 'a file written by "pagedrop backup"')
    .option('--move', 'the old server was stopped before the backup, so send everything that was pending')
    .addHelpText('after', HELP)
    .action(restore);
