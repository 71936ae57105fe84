import { Command } from 'commander';

const help = `
Environment:
  PAGEDROP_SECRETS  the secret that the endpoint holds; during a rotation, OLD,NEW

Exit status: 0 if no check failed, 1 if one did, 2 if the URL, a header or a secret can't be used.

Example:
  PAGEDROP_SECRETS=whsec_… pagedrop check http://localhost:9000/webhooks`;

export function checkCommand(): Command {
  const command = new Command('check');
  return command
    .description('test whether an endpoint verifies webhooks properly; needs no server')
    .argument('<url>', 'the endpoint, which is sent up to nine webhook_test events')
    .option('-H, --header <line>', 'add "Name: value" to each request; repeatable', collect)
    .option('--json', 'print the findings as JSON')
    .addHelpText('after', help)
    .action(async (url: string, { header = [], json }: { header?: string[]; json?: true }) => {
      const { checkUrl } = await import('../endpoint-check/check-url.ts');
      const { formatReport } = await import('../endpoint-check/report.ts');
      const checks = await checkUrl(url, process.env.PAGEDROP_SECRETS ?? '', header).catch((error: Error) =>
        command.error(`error: ${error.message}`, { exitCode: 2 }),
      );
      console.log(json ? JSON.stringify({ checks }, null, 2) : formatReport(checks));
      if (checks.some(({ result }) => result === 'fail')) process.exitCode = 1;
    });
}

function collect(line: string, earlier: string[] = []): string[] {
  return [...earlier, line];
}
