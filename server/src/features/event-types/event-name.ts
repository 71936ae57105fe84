import { z } from 'zod';

/** Safe as it is in a header, a path and JSON. */
export const eventName = z
  .string('must be an event name, such as "order.paid"')
  .trim()
  .regex(/^\w[\w.:-]{0,99}$/, 'must be up to 100 ASCII letters, digits and "_.:-", such as "order.paid"');
