-- Release 0.1.0 sent times through Prisma without their offset, so a server outside UTC stored them shifted by its own.
-- They are read in UTC from now on, and this moves them to the instants that they stood for.
DO $$
DECLARE
  zone text := current_setting('TimeZone');
  target record;
BEGIN
  -- A team's id begins with the true time at which it was made. If the shift in "createdAt" is not this zone's, the data
  -- was written under another, and is left as it is.
  IF EXISTS (
    SELECT FROM "Team"
    WHERE abs(
      extract(epoch FROM ("createdAt" AT TIME ZONE zone) AT TIME ZONE 'UTC')
      - ('x' || lpad(left(replace(id, '-', ''), 12), 16, '0'))::bit(64)::bigint / 1000.0
    ) > 60
  ) THEN
    RETURN;
  END IF;

  FOR target IN
    SELECT table_name, column_name,
      CASE table_name
        WHEN 'AuditEntry' THEN 'action NOT LIKE ''call.%'''
        WHEN 'Run' THEN '"batchId" IS NOT NULL'
        ELSE 'true'
      END AS condition
    FROM information_schema.columns
    WHERE table_schema = current_schema() AND data_type = 'timestamp with time zone' AND (
      table_name IN ('User', 'Session', 'Account', 'Verification', 'Team', 'Member', 'ApiKey', 'LayerEdit', 'Connection', 'Graph',
        'GraphVersion', 'Invitation', 'AuditEntry', 'Batch', 'Trigger', 'Delivery', 'Notice')
      OR (table_name, column_name) = ('Run', 'createdAt'))
  LOOP
    EXECUTE format(
      'UPDATE %1$I SET %2$I = (%2$I AT TIME ZONE $1) AT TIME ZONE ''UTC'' WHERE %3$s AND %2$I AT TIME ZONE $1 <> %2$I AT TIME ZONE ''UTC''',
      target.table_name, target.column_name, target.condition
    ) USING zone;
  END LOOP;
END $$;
