import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import { time, wholeNumber } from './columns.ts';

export const Workspace = defineEntity({
  name: 'Workspace',
  properties: {
    no: wholeNumber().primary().autoincrement(false),
    /** Empty while a user's own workspace has not been named. */
    name: p.text(),
    createdAt: time(),
    /** Goes up with each change to its event types, which tells every node that its copies are stale. */
    catalogueVersion: wholeNumber().default(0),
    /** For the portal: an image as a data URL, a colour as `#rrggbb`, and the origins that may frame it. */
    logo: p.text().nullable(),
    color: p.text().nullable(),
    frameOrigins: p.json<string[]>().nullable(),
  },
});
export type Workspace = InferEntity<typeof Workspace>;

export const workspaceRoles = ['owner', 'editor', 'viewer'] as const;
export type WorkspaceRole = (typeof workspaceRoles)[number];

export const Membership = defineEntity({
  name: 'Membership',
  properties: {
    workspaceNo: wholeNumber().primary(),
    userId: p.text().primary().index(),
    role: p.text().$type<WorkspaceRole>(),
  },
});

/**
 * Events are routed, webhooks are limited and capacity is shared by tenant. A workspace's own webhooks belong to its
 * default tenant, which has the workspace's number and no id.
 */
export const Tenant = defineEntity({
  name: 'Tenant',
  properties: {
    no: wholeNumber().primary().autoincrement(false),
    workspaceNo: wholeNumber(),
    id: p.text().nullable(),
    name: p.text(),
    createdAt: time(),
    /** A deleted tenant has given up its id. The row goes when all of its data has been swept away. */
    deleted: p.boolean().default(false),
    deletedAt: time().nullable(),
    /** The id and the name in lower case, which the databases would each make differently. */
    searchText: p.text().default(''),
  },
  indexes: [
    { name: 'tenant_search', properties: ['workspaceNo', 'id', 'searchText'] },
    { name: 'tenant_deleted', properties: ['no'], where: 'deleted' },
  ],
  uniques: [{ properties: ['workspaceNo', 'id'] }],
});
export type Tenant = InferEntity<typeof Tenant>;
