import { Button, FileButton, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { type DragEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outputs } from '../../app/api.ts';
import { fetchJson } from '../../app/failure.ts';
import { CopyButton } from '../../ui/copy.tsx';
import { FailureNotice, Notice } from '../../ui/notice.tsx';

// The file goes as bytes, since the server knows how to read each encoding.
async function upload(file: File) {
  const body = new FormData();
  body.set('file', file);
  return (await fetchJson<Outputs['shares']['create']>('/api/shares', { method: 'POST', body })).share;
}

export function DropZone() {
  const { t } = useTranslation();
  const [isOver, setOver] = useState(false);
  const {
    mutate,
    isPending,
    data: results,
  } = useMutation({
    mutationFn: (files: File[]) => Promise.allSettled(files.map(upload)),
  });
  const dragging = (over: boolean) => (event: DragEvent) => {
    event.preventDefault();
    setOver(over);
    if (event.type === 'drop') mutate([...event.dataTransfer.files]);
  };
  return (
    <Stack gap={10}>
      <Stack
        data-testid="drop-zone"
        align="center"
        gap={10}
        p={24}
        bdrs="var(--radius)"
        bd={`1px dashed var(${isOver ? '--info' : '--mantine-color-default-border'})`}
        bg={`var(${isOver ? '--info-tint' : '--sunken'})`}
        onDragOver={dragging(true)}
        onDragLeave={dragging(false)}
        onDrop={dragging(false)}
      >
        <FileButton
          key={String(isPending)}
          multiple
          onChange={mutate}
          inputProps={{ 'aria-label': t('shares.add') }}
        >
          {(props) => (
            <Button variant="filled" leftSection={<Upload />} loading={isPending} {...props}>
              {t('shares.add')}
            </Button>
          )}
        </FileButton>
        <Text size="sm" c="dimmed" ta="center">
          {t('shares.drop')}
        </Text>
      </Stack>
      {results?.map((result, index) =>
        result.status === 'rejected' ? (
          <FailureNotice key={index} error={result.reason as unknown} />
        ) : (
          <Notice
            key={index}
            tone="good"
            role="status"
            title={t('shares.shared', { name: result.value.fileName })}
            actions={<CopyButton prominent text={result.value.url} label={t('shares.copy')} />}
          >
            <code>{result.value.url}</code>
          </Notice>
        ),
      )}
    </Stack>
  );
}
