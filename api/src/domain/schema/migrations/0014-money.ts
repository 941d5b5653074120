import { sql, type Migration } from 'kysely';

const statements = [
  `create table refund_requests (
    payment_id text primary key references payments,
    adjustments_before integer not null,
    asked_at timestamptz not null default now()
  )`,
  'create index on payments (paid_at, id)',

  // Tax was not kept by line. Rounding the running total shares out a payment's to the last cent.
  'alter table payment_lines add net bigint',
  `update payment_lines set net = coalesce(round(rate * so_far) - round(rate * (so_far - total)), total)
  from (
    select line.id, sum(line.total) over (partition by payment_id order by line.id) as so_far,
      payments.net / nullif(sum(line.total) over (partition by payment_id), 0) as rate
    from payment_lines as line join payments on payments.id = payment_id
  ) as shares where shares.id = payment_lines.id`,
  'alter table payment_lines alter net set not null',
  `update adjustments set items = (
    select coalesce(jsonb_agg(item || jsonb_build_object('net', round(
      (item ->> 'amount')::numeric * coalesce(line.net::numeric / nullif(line.total, 0), 1)
    )) order by place), '[]')
    from jsonb_array_elements(items) with ordinality as listed (item, place)
    left join payment_lines as line on line.id = item ->> 'lineId'
  )`,

  `create table renewal_amounts (
    subscription_id text not null,
    at timestamptz not null,
    occurred_at timestamptz not null,
    yearly bigint not null,
    primary key (subscription_id, at, occurred_at)
  )`,
  // The past is in the events that are kept. jsonb refuses some escapes that JSON allows.
  String.raw`with told as materialized (
    select occurred_at, body::jsonb -> 'data' as data from events
    where type ~ '^subscription\.(created|activated|updated|past_due|paused|resumed|canceled)$'
      and applied_at is not null and body like '{%' and body !~* '\\u(0000|d[89a-f])'
  )
  insert into renewal_amounts
  select data ->> 'id', (data ->> 'updated_at')::timestamptz, occurred_at, case
    when data ->> 'status' in ('paused', 'canceled') then 0
    when data #>> '{scheduled_change,action}' = 'cancel' then 0
    else (
      select coalesce(sum((item ->> 'quantity')::bigint * (item #>> '{price,unit_price,amount}')::bigint), 0)
      from jsonb_array_elements(data -> 'items') as item where item ->> 'recurring' = 'true'
    ) * case
      when data #>> '{billing_cycle,interval}' = 'year' then 1
      when data #>> '{billing_cycle,frequency}' = '12' then 1
      else 12
    end
  end
  from told where data ->> 'updated_at' is not null
  on conflict do nothing`,
  // An adopted subscription may have had no event yet.
  `insert into renewal_amounts
  select id, updated_at, occurred_at, case when status in ('active', 'past-due') and ends_at is null
    then (select coalesce(sum(unit_amount), 0) from links where subscription_id = id and state = 'renewing')
      * case "interval" when 'annual' then 1 else 12 end
    else 0
  end
  from subscriptions
  on conflict do nothing`,
];

export const money: Migration = {
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
};
