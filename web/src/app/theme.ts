import { createTheme, type CSSVariablesResolver } from '@mantine/core';

const sans = "'Inter Variable', system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

export const theme = createTheme({
  fontFamily: sans,
  fontFamilyMonospace: "ui-monospace, 'SF Mono', Menlo, Consolas, 'Liberation Mono', monospace",
  fontSizes: { xs: '0.75rem', sm: '0.84375rem', md: '0.875rem', lg: '1rem', xl: '1.25rem' },
  headings: {
    fontFamily: sans,
    fontWeight: '620',
    sizes: {
      h1: { fontSize: '1.5rem', lineHeight: '1.3' },
      h2: { fontSize: '1rem', lineHeight: '1.4' },
      h3: { fontSize: '0.875rem', lineHeight: '1.4' },
    },
  },
  defaultRadius: 6,
  cursorType: 'pointer',
  respectReducedMotion: true,
  primaryColor: 'blue',
  primaryShade: 6,
  // prettier-ignore
  colors: {
    blue: ['#eef2ff', '#dde4fd', '#bccafa', '#99adf7', '#7590f0', '#5373e6', '#3556d8', '#2a46b8', '#233a96', '#1d2f75'],
    red: ['#fff1f1', '#ffe0e0', '#fdc2c4', '#fa9a9f', '#f3727a', '#e24b57', '#c92a3a', '#ab2130', '#8c1c29', '#701923'],
    gray: ['#f7f8fa', '#f0f2f5', '#e5e8ed', '#dde1e7', '#cdd2db', '#8d95a3', '#5d6675', '#454d5b', '#2e3541', '#1a1f29'],
    dark: ['#e4e7ed', '#c3c8d2', '#9ba3b1', '#727b8b', '#363c48', '#282d37', '#1c2028', '#14171d', '#0f1116', '#0a0c0f'],
  },
  components: {
    Button: { defaultProps: { size: 'compact-sm', variant: 'default' } },
    ActionIcon: { defaultProps: { variant: 'subtle', color: 'gray' } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ['label', 'description', 'input', 'error'] } },
    SegmentedControl: { defaultProps: { size: 'xs', withItemsBorders: false } },
  },
});

const ours = {
  '--mantine-color-text': 'var(--text)',
  '--mantine-color-dimmed': 'var(--muted)',
  '--mantine-color-anchor': 'var(--info)',
  '--mantine-color-error': 'var(--bad)',
};

export const cssVariables: CSSVariablesResolver = () => ({ variables: {}, light: ours, dark: ours });
