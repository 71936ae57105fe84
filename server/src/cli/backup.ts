import { Command } from 'commander';
import { runJob, say } from './backup-job.ts';

const HELP = `
It finds the database as the server does, by PAGEDROP_DATA_DIR or DATABASE_URL, and only reads it.
The master key is not in the backup, and a restore needs it: keep it too.

Example:
  pagedrop backup /var/backups/pagedrop/$(date +%F).backup`;

const backup = (file: string, { force }: { force?: true }) =>
  runJob('Backup', file, async (job) => {
    const [{ createBackup }, { masterKeySource }] = await Promise.all([
      import('../backup/create.ts'),
      import('../db/master-key.ts'),
    ]);
    const { createdAt } = await createBackup(job, force);
    say(`Wrote ${file}, which holds the database as of ${createdAt}.`);
    say(`Keep the master key (${masterKeySource(job.config)}) too, in another place: a restore needs it.`);
  });

export const backupCommand = (): Command =>
  new Command('backup')
    .description('write a snapshot of the database to a file, also while serving')
    .argument('<file>', 'the backup to create')
    .option('--force', 'replace the file if it exists')
    .addHelpText('after', HELP)
    .action(backup);
