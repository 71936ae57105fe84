import { ActionIcon, Group, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import {
  BookOpen,
  Braces,
  ChartColumn,
  CodeXml,
  FileText,
  Inbox,
  KeyRound,
  LogOut,
  ScrollText,
  Send,
  Settings,
  Signature,
  Users,
  Webhook,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Preferences } from '../features/session/preferences.tsx';
import { useSignOut, useUser } from '../features/session/session.ts';
import { unresolvedOf, useWebhooks } from '../features/webhooks/webhooks.ts';
import { formatCompact, sum } from '../ui/format.ts';
import { Pill } from '../ui/pill.tsx';
import classes from './shell.module.css';

const GROUPS = [
  {
    heading: null,
    links: [
      ['/', 'overview', ChartColumn],
      ['/webhooks', 'webhooks', Webhook],
      ['/deliveries', 'deliveries', Send],
      ['/failed', 'failed', Inbox],
      ['/events', 'events', Braces],
      ['/shares', 'shares', FileText],
    ],
  },
  {
    heading: 'develop',
    links: [
      ['/debugger', 'debugger', Signature],
      ['/tokens', 'tokens', KeyRound],
      ['/reference', 'reference', CodeXml],
      ['/manual', 'manual', BookOpen],
    ],
  },
  {
    heading: 'manage',
    links: [
      ['/users', 'users', Users],
      ['/audit', 'audit', ScrollText],
      ['/settings', 'settings', Settings],
    ],
  },
] as const;

export function Navigation() {
  const { t } = useTranslation();
  const user = useUser();
  const signOut = useSignOut();
  const unresolved = sum(useWebhooks().data?.webhooks ?? [], unresolvedOf);
  return (
    <nav className={classes.navigation} aria-label={t('nav.label')}>
      {GROUPS.map(({ heading, links }) => (
        <div key={heading}>
          {heading && <div className={classes.heading}>{t(`nav.${heading}`)}</div>}
          {links
            .filter(([to]) => to !== '/users' || user.role === 'admin')
            .map(([to, name, Icon]) => (
              <Link key={to} to={to} className={classes.link} activeOptions={{ includeSearch: false }}>
                <Icon />
                {t(`nav.${name}`)}
                {to === '/failed' && unresolved > 0 && <Pill tone="bad">{formatCompact(unresolved)}</Pill>}
              </Link>
            ))}
        </div>
      ))}
      <div className={classes.account}>
        <Text size="sm" fw={540} truncate title={user.email}>
          {user.email}
        </Text>
        <Group gap={2} wrap="nowrap">
          <Text size="xs" c="dimmed" flex={1}>
            {t(`users.roles.${user.role}`)}
          </Text>
          <Preferences />
          <ActionIcon
            aria-label={t('session.signOut')}
            title={t('session.signOut')}
            onClick={() => signOut.mutate()}
          >
            <LogOut />
          </ActionIcon>
        </Group>
      </div>
    </nav>
  );
}
