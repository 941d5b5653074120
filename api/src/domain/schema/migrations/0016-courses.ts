import { sql, type Migration } from 'kysely';

const statements = [
  `alter table licences add course_last_day text, add course_time_zone text,
    add course_ends_at timestamptz, add course_told_at timestamptz`,
  'create index on licences (course_ends_at) where course_ends_at is not null',
  // A trigger, because during an upgrade the previous version also releases and assigns seats.
  `create function drop_course_end() returns trigger language plpgsql as 'begin
    new.course_last_day := null; new.course_time_zone := null;
    new.course_ends_at := null; new.course_told_at := null;
    return new;
  end'`,
  `create trigger class_left before update of class_name on licences
    for each row when (new.class_name is null) execute function drop_course_end()`,
];

export const courses: Migration = {
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
};
