import { Button, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import { KeyRound, Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../app/api.ts';
import { CodeBlock } from '../../ui/code-block.tsx';
import { Confirm, Dialog, SubmitButtons } from '../../ui/dialog.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Form, required } from '../../ui/form.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { SecretDialog } from '../../ui/secret-dialog.tsx';
import { Table } from '../../ui/table.tsx';
import { Time } from '../../ui/time.tsx';

function NewToken({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const form = useForm({ initialValues: { name: '' }, validate: { name: required } });
  const create = trpc.tokens.create.useMutation();
  if (create.data) {
    return (
      <SecretDialog title={create.data.token.name} secret={create.data.secret} onClose={onClose}>
        <CodeBlock
          title={t('shares.add')}
          code={`curl ${location.origin}/api/shares \\\n  -H "Authorization: Bearer $PAGEDROP_TOKEN" -F file=@report.md`}
        />
      </SecretDialog>
    );
  }
  return (
    <Dialog title={t('tokens.add')} onClose={onClose}>
      <Form
        form={form}
        onSubmit={create.mutate}
        error={create.error}
        buttons={<SubmitButtons label={t('common.create')} loading={create.isPending} onCancel={onClose} />}
      >
        <TextInput
          data-autofocus
          label={t('common.name')}
          description={t('tokens.nameHint')}
          {...form.getInputProps('name')}
        />
      </Form>
    </Dialog>
  );
}

function RevokeButton({ id, name }: { id: string; name: string }) {
  const { t } = useTranslation();
  const revoke = trpc.tokens.delete.useMutation();
  return (
    <Confirm
      title={t('tokens.revokeTitle', { name })}
      text={t('tokens.revokeText')}
      action={t('tokens.revoke')}
      mutation={revoke}
      input={{ id }}
    >
      {(ask) => <Button onClick={ask}>{t('tokens.revoke')}</Button>}
    </Confirm>
  );
}

export function TokensPage() {
  const { t } = useTranslation();
  const [adding, { open, close }] = useDisclosure();
  return (
    <Page
      title={t('nav.tokens')}
      description={t('tokens.description')}
      actions={
        <Button variant="filled" leftSection={<Plus />} onClick={open}>
          {t('tokens.add')}
        </Button>
      }
    >
      <Loaded query={trpc.tokens.list.useQuery()}>
        {({ tokens }) =>
          tokens.length === 0 ? (
            <Empty icon={KeyRound} title={t('tokens.empty')} text={t('tokens.emptyText')} />
          ) : (
            <Table
              label={t('nav.tokens')}
              rows={tokens}
              columns={[
                { header: t('common.name'), cell: ({ name }) => name },
                { header: t('common.id'), kind: 'detail', cell: ({ id }) => <code>{id}</code> },
                {
                  header: t('common.created'),
                  kind: 'detail',
                  width: 190,
                  cell: ({ createdAt }) => <Time at={createdAt} />,
                },
                {
                  header: t('common.actions'),
                  kind: 'actions',
                  width: 100,
                  cell: (token) => <RevokeButton {...token} />,
                },
              ]}
            />
          )
        }
      </Loaded>
      {adding && <NewToken onClose={close} />}
    </Page>
  );
}
