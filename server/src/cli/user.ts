import { text } from 'node:stream/consumers';
import { Command, Option } from 'commander';
import { StartupError } from '../platform/startup-error.ts';

const HELP = `
The password is asked for, or read from standard input:
  pagedrop user add admin@example.com --role admin
  pagedrop user passwd admin@example.com < password.txt

Use the server's settings (PAGEDROP_DATA_DIR, or DATABASE_URL and PAGEDROP_MASTER_KEY). It may be running.`;

async function readPassword(): Promise<string> {
  if (!process.stdin.isTTY) return (await text(process.stdin)).replace(/\r?\n$/, '');
  const { default: ask } = await import('@inquirer/password');
  const prompt = (message: string) => ask({ message }).catch(() => process.exit(130));
  const password = await prompt('New password:');
  if (password !== (await prompt('Once more:'))) throw new StartupError('The two passwords differ.');
  return password;
}

const operations = () => import('../features/accounts/command-line.ts');

export function userCommand(): Command {
  const user = new Command('user').description('add a user, or set a password').addHelpText('afterAll', HELP);
  user
    .command('add')
    .description('add a user; the first one is always an admin')
    .argument('<email>', 'the address that they sign in with')
    .addOption(new Option('--role <role>', 'what they may do').choices(['admin', 'member']).default('member'))
    .action(async (email: string, { role }: { role: 'admin' | 'member' }) => {
      const { addUser } = await operations();
      const added = await addUser(email, await readPassword(), role);
      console.log(`Added the ${added.role} ${added.email}.`);
    });
  user
    .command('passwd')
    .description("set a user's password, and end their sessions")
    .argument('<email>', 'the address that they sign in with')
    .action(async (email: string) => {
      const { resetPassword } = await operations();
      const changed = await resetPassword(email, await readPassword());
      console.log(`Changed the password of ${changed.email}.`);
    });
  return user;
}
