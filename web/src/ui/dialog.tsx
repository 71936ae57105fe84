import { Button, Group, Modal, type ModalProps, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FailureNotice } from './notice.tsx';

type DialogProps = Omit<ModalProps, 'opened' | 'title'> & { title: string };

/** Open for as long as it is mounted, so whatever it holds is gone once it closes. */
export function Dialog({ title, children, withCloseButton = true, size, ...props }: DialogProps) {
  const { t } = useTranslation();
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus(), [opener]);
  return (
    <Modal.Root opened padding={20} size={size ?? 480} yOffset="10dvh" closeOnClickOutside={false} {...props}>
      <Modal.Overlay backgroundOpacity={0.45} />
      <Modal.Content>
        <Group justify="space-between" wrap="nowrap" p={20} pb={0}>
          <Modal.Title style={{ overflowWrap: 'anywhere' }}>{title}</Modal.Title>
          {withCloseButton && <Modal.CloseButton aria-label={t('common.close')} />}
        </Group>
        <Modal.Body pt={14}>
          <Stack>{children}</Stack>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

export function DialogButtons({ onCancel, children }: { onCancel?: () => void; children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <Group justify="flex-end" gap={8} mt={4}>
      {onCancel && <Button onClick={onCancel}>{t('common.cancel')}</Button>}
      {children}
    </Group>
  );
}

export function SubmitButtons({
  label,
  loading,
  onCancel,
}: {
  label: string;
  loading: boolean;
  onCancel: () => void;
}) {
  return (
    <DialogButtons onCancel={onCancel}>
      <Button type="submit" variant="filled" loading={loading}>
        {label}
      </Button>
    </DialogButtons>
  );
}

interface ConfirmProps<Input> {
  title: string;
  /** Says what will be lost or changed. */
  text: string;
  action: string;
  mutation: {
    mutate(input: Input, options: { onSuccess: () => void }): void;
    reset(): void;
    isPending: boolean;
    error: unknown;
  };
  input: NoInfer<Input>;
  /** Draws the control that asks. */
  children: (ask: () => void) => ReactNode;
}

export function Confirm<Input>({ title, text, action, mutation, input, children }: ConfirmProps<Input>) {
  const [opened, { open, close }] = useDisclosure(false, { onOpen: () => mutation.reset() });
  return (
    <>
      {children(open)}
      {opened && (
        <Dialog title={title} onClose={close}>
          <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
            {text}
          </Text>
          <FailureNotice error={mutation.error} />
          <DialogButtons onCancel={close}>
            <Button
              variant="filled"
              color="red"
              loading={mutation.isPending}
              onClick={() => mutation.mutate(input, { onSuccess: close })}
            >
              {action}
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </>
  );
}
