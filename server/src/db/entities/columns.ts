import { p, Type, type EntityProperty, type Platform } from '@mikro-orm/core';
import { SqlitePlatform } from '@mikro-orm/sql';

/** A 64-bit column read as a number. SQLite makes a key the row id only if its type is spelled `integer`. */
class WholeNumberType extends Type<number, number> {
  override getColumnType(_prop: EntityProperty, platform: Platform): string {
    return platform instanceof SqlitePlatform ? 'integer' : 'bigint';
  }

  override compareAsType(): string {
    return 'number';
  }
}

export const wholeNumber = () => p.type(WholeNumberType).$type<number>();

/** Times are stored as milliseconds since the Unix epoch, which both databases compare alike. */
export const time = () => wholeNumber();
