import { Burger } from '@mantine/core';
import { lazyRouteComponent as lazy, Link, Outlet, useLocation } from '@tanstack/react-router';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Located } from '../features/workspaces/located.tsx';
import { Brand } from '../ui/brand.tsx';
import { SteadyPage } from '../ui/steady-page.tsx';
import { Navigation } from './navigation.tsx';
import { useOpenTenant } from './search.ts';
import classes from './shell.module.css';

export const TenantFrame = lazy(() => import('../features/tenants/tenant-frame.tsx'), 'TenantFrame');

export function Shell() {
  const { t } = useTranslation();
  const tenant = useOpenTenant();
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
          <Located>
            {tenant ? (
              <Suspense>
                <TenantFrame key={tenant} id={tenant}>
                  <Outlet />
                </TenantFrame>
              </Suspense>
            ) : (
              <Outlet />
            )}
          </Located>
        </SteadyPage>
      </main>
    </div>
  );
}
