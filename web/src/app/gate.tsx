import { Center } from '@mantine/core';
import { type AnyRoute, lazyRouteComponent as lazy, useRouter } from '@tanstack/react-router';
import { Suspense, useEffect, useState } from 'react';
import { UserContext } from '../features/session/session.ts';
import { WorkspaceGate } from '../features/workspaces/workspace-gate.tsx';
import { FailureNotice } from '../ui/notice.tsx';
import { type Outputs, trpc } from './api.ts';
import { showUser } from './same-user.ts';
import { useOpenTenant } from './search.ts';
import { Shell, TenantFrame } from './shell.tsx';

const SignInPage = lazy(() => import('../features/session/sign-in-page.tsx'), 'SignInPage');
const SetupPage = lazy(() => import('../features/session/setup-page.tsx'), 'SetupPage');

/** Once anything suspends, React waits 300 ms before it goes on. So the first page's code is loaded before it is rendered. */
function useFirstPageLoaded(session: Outputs['auth']['session'] | undefined): boolean {
  const router = useRouter();
  const tenant = useOpenTenant();
  const [isLoaded, setLoaded] = useState(false);
  useEffect(() => {
    if (!session || isLoaded) return;
    const routes: Record<string, AnyRoute> = router.routesById;
    const pages = session.user
      ? [
          ...router.state.matches.map(({ routeId }) => routes[routeId]?.options.component),
          tenant ? TenantFrame : undefined,
        ]
      : [session.needsSetup ? SetupPage : SignInPage];
    void Promise.allSettled(pages.map(async (page) => page?.preload?.())).then(() => setLoaded(true));
  }, [session, isLoaded, router, tenant]);
  return isLoaded;
}

/** Asks for a sign-in at whatever address was opened, so a link still leads where it meant to. */
export function Gate() {
  const { data, error } = trpc.auth.session.useQuery(undefined, {
    refetchInterval: ({ state }) => (state.error ? 3000 : 30_000),
  });
  if (data?.user) showUser(data.user.id);
  const isLoaded = useFirstPageLoaded(data);
  if (!data || !isLoaded) {
    return (
      <Center component="main" h="100dvh" p="md">
        <FailureNotice error={error} />
      </Center>
    );
  }
  if (!data.user) return <Suspense>{data.needsSetup ? <SetupPage /> : <SignInPage />}</Suspense>;
  return (
    <UserContext value={data.user}>
      <WorkspaceGate>
        <Shell />
      </WorkspaceGate>
    </UserContext>
  );
}
