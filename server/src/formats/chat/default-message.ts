// What a chat is told when its webhook has no template: a headline, a line for each fact, and the event's name and time.
import type { BuiltInEventName } from '@pagedrop/shared/events';
import type { FormatEvent, Language, TemplateOutput } from '../format.ts';
import { ExactNumber, parseData, textOf } from '../templates/values.ts';
import { cut } from './text.ts';

const MAX_FIELDS = 15;
const MAX_FIELD_LENGTH = 300;

/** `{name}` is that field of the data. A later line is left out if a field in it is empty. */
const messages: Record<BuiltInEventName, Record<Language, string[]>> = {
  share_visited: {
    en: [
      'Someone opened “{fileName}”',
      'Visits: {visitCount}',
      'Visitors: {uniqueVisitCount}',
      'Network: {ipPrefix}',
      'Came from: {referer}',
    ],
    zh: [
      '有人打开了“{fileName}”',
      '访问次数：{visitCount}',
      '访客人数：{uniqueVisitCount}',
      '网段：{ipPrefix}',
      '来源：{referer}',
    ],
  },
  share_reported: {
    en: ['Someone reported “{fileName}”', 'Reason: {reason}', 'Share: {shareId}', 'They wrote: {details}'],
    zh: ['有人举报了“{fileName}”', '原因：{reason}', '分享：{shareId}', '举报说明：{details}'],
  },
  share_expiring_soon: {
    en: ['The link to “{fileName}” expires within a day', 'Expires: {expiresAt}', 'Share: {shareId}'],
    zh: ['“{fileName}”的链接将在一天内到期', '到期时间：{expiresAt}', '分享：{shareId}'],
  },
  webhook_test: {
    en: ['This is a test message from PageDrop', 'Events will appear here.', 'Webhook: {webhookId}'],
    zh: ['这是一条来自 PageDrop 的测试消息', '之后的事件会发送到这里。', 'Webhook：{webhookId}'],
  },
  webhook_disabled: {
    en: [
      'PageDrop deactivated a webhook',
      'Reason: {reason}',
      'Endpoint: {url}',
      'Webhook: {webhookId}',
      'Tenant: {tenant}',
    ],
    zh: [
      'PageDrop 停用了一个 Webhook',
      '原因：{reason}',
      '端点：{url}',
      'Webhook：{webhookId}',
      '租户：{tenant}',
    ],
  },
  delivery_failed: {
    en: [
      'A delivery of {event} failed, and is kept for replay',
      'Error: {error}',
      'Attempts: {attempts}',
      'Delivery: {deliveryId}',
      'Webhook: {webhookId}',
      'Tenant: {tenant}',
    ],
    zh: [
      '{event} 投递失败，已保留以便重发',
      '错误：{error}',
      '尝试次数：{attempts}',
      '投递：{deliveryId}',
      'Webhook：{webhookId}',
      '租户：{tenant}',
    ],
  },
};

const wording = {
  en: {
    colon: ': ',
    more: (count: number) => `…and ${count} more`,
    reasons: new Map(Object.entries({ gone: 'its endpoint is gone', failing: 'its endpoint keeps failing' })),
  },
  zh: {
    colon: '：',
    more: (count: number) => `……另有 ${count} 项`,
    reasons: new Map(
      Object.entries({
        spam: '垃圾信息',
        abuse: '滥用',
        copyright: '侵犯版权',
        other: '其他',
        gone: '端点已不存在',
        failing: '端点持续失败',
      }),
    ),
  },
};

const readableTime = (iso: string) => iso.replace(/^([\d-]{10})T(\d\d:\d\d)[\d:.]*Z$/, '$1 $2 UTC');
/** A value that began a line of its own could pass for another fact. */
const onOneLine = (value: unknown) =>
  textOf(value)
    .replace(/[\s\u0085]+/g, ' ')
    .trim();

function writeBuiltIn(
  lines: string[],
  data: Record<string, unknown>,
  language: Language,
  output: TemplateOutput,
): void {
  const read = (name: string) => {
    const text = onOneLine(data[name]);
    if (name === 'reason') return wording[language].reasons.get(text) ?? text;
    return name === 'expiresAt' ? readableTime(text) : text;
  };
  for (const [number, line] of lines.entries()) {
    // Text and values take turns.
    const parts = line.split(/[{}]/).map((part, index) => (index % 2 ? read(part) : part));
    if (number > 0 && parts.some((part, index) => index % 2 && !part)) continue;
    parts.forEach((part, index) => (index % 2 ? output.value(part) : output.text(part)));
    output.text('\n');
  }
}

const hasFields = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !(value instanceof ExactNumber);

function* fieldsOf(value: unknown, path: string): Generator<[path: string, value: unknown]> {
  if (!hasFields(value)) yield [path || 'data', value];
  else if (Array.isArray(value) && !value.some(hasFields))
    yield [path || 'data', value.map(textOf).join(', ')];
  else for (const [key, item] of Object.entries(value)) yield* fieldsOf(item, path ? `${path}.${key}` : key);
}

function writeFields(data: unknown, language: Language, output: TemplateOutput): void {
  let count = 0;
  for (const [path, value] of fieldsOf(data, '')) {
    if (value === null || value === '' || ++count > MAX_FIELDS) continue;
    output.value(cut(onOneLine(path), MAX_FIELD_LENGTH));
    output.text(wording[language].colon);
    output.value(cut(onOneLine(value), MAX_FIELD_LENGTH));
    output.text('\n');
  }
  if (count > MAX_FIELDS) output.text(`${wording[language].more(count - MAX_FIELDS)}\n`);
}

export function writeDefaultMessage(event: FormatEvent, language: Language, output: TemplateOutput): void {
  const data = parseData(event.data);
  const isBuiltIn = Object.hasOwn(messages, event.event);
  if (isBuiltIn) {
    writeBuiltIn(
      messages[event.event as BuiltInEventName][language],
      Object(data) as Record<string, unknown>,
      language,
      output,
    );
  } else {
    output.value(event.event);
    output.text('\n');
    writeFields(data, language, output);
  }
  output.value(`${isBuiltIn ? event.event : event.id} · ${readableTime(event.timestamp)}`);
}
