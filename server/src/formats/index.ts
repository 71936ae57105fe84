import { dingtalk } from './chat/dingtalk.ts';
import { discord } from './chat/discord.ts';
import { feishu } from './chat/feishu.ts';
import { chatFormat } from './chat/message.ts';
import { slack } from './chat/slack.ts';
import { teams } from './chat/teams.ts';
import { wecom } from './chat/wecom.ts';
import { custom } from './custom.ts';
import type { Format } from './format.ts';

const verbatim = (around: NonNullable<Format['around']>): Format => ({
  template: 'none',
  around,
  body: (event) => around(event).join(event.data),
});

const registry = {
  pagedrop: verbatim(({ event, timestamp }) => [
    `{"event":${JSON.stringify(event)},"timestamp":"${timestamp}","data":`,
    '}',
  ]),
  data: verbatim(() => ['', '']),
  custom,
  slack: chatFormat(slack),
  discord: chatFormat(discord),
  teams: chatFormat(teams),
  feishu: chatFormat(feishu),
  dingtalk: chatFormat(dingtalk),
  wecom: chatFormat(wecom),
} satisfies Record<string, Format>;

export type FormatName = keyof typeof registry;

/** Every value of a webhook's `format`. */
export const formats: Record<FormatName, Format> = registry;
export const formatNames = Object.keys(registry) as [FormatName, ...FormatName[]];
