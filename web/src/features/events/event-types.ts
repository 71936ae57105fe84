import { t } from 'i18next';
import type { Outputs } from '../../app/api.ts';

export type EventType = Outputs['eventTypes']['list']['eventTypes'][number];

export function describeType({ name, builtIn, description }: EventType): string {
  const translated: Record<string, string> = t('events.builtIn', { returnObjects: true });
  return (builtIn && translated[name]) || description;
}
