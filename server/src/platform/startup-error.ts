/** A fault that the operator can fix from its message alone; the command line prints it without a stack. */
export class StartupError extends Error {}
