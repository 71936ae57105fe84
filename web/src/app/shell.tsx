import { Burger } from '@mantine/core';
import { Link, Outlet, useLocation } from '@tanstack/react-router';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Brand } from '../ui/brand.tsx';
import { SteadyPage } from '../ui/steady-page.tsx';
import { Navigation } from './navigation.tsx';
import classes from './shell.module.css';

export function Shell() {
  const { t } = useTranslation();
  const visit = useLocation({ select: ({ state }) => state.key ?? '' });
  // On a phone the menu stays open only until it has led somewhere.
  const [openedAt, setOpenedAt] = useState<string>();
  const opened = openedAt === visit;
  return (
    <div className={classes.shell}>
      <header className={classes.side} data-opened={opened || undefined}>
        <a href="#main" className={classes.skip}>
          {t('nav.skip')}
        </a>
        <div className={classes.top}>
          <Link to="/">
            <Brand />
          </Link>
          <Burger
            hiddenFrom="md"
            size="sm"
            opened={opened}
            aria-label={t('nav.menu')}
            aria-expanded={opened}
            onClick={() => setOpenedAt(opened ? undefined : visit)}
          />
        </div>
        <Navigation />
      </header>
      <main id="main" tabIndex={-1} className={classes.main}>
        <SteadyPage>
          <Outlet />
        </SteadyPage>
      </main>
    </div>
  );
}
