import type { JSX } from 'preact';
import { HandOutDocument } from '../api/generated.ts';
import { useDraft } from '../api/store.ts';
import { useQuery } from '../api/use-query.ts';
import type { CampaignProps } from '../campaigns/campaign.ts';
import { Fold } from '../form/group.tsx';
import { Button } from '../kit/button.tsx';
import { Problems } from '../kit/problems.tsx';
import { Loading } from '../kit/screen.tsx';
import { linkTo, Share, saveFile } from '../kit/share.tsx';
import { type Done, LegalForm } from '../moves/legal-form.tsx';

type Codes = NonNullable<Done['codes']>;

function linkFor(code: string): string {
  return linkTo(`/claim#${code}`);
}

/** One-time codes for crews. The server shows each once, so this tab keeps them. */
export function HandOut({ campaign: { id } }: CampaignProps): JSX.Element {
  const { data, problems } = useQuery(HandOutDocument, { id });
  const [made, setMade] = useDraft<Codes>(`claim-codes:${id}`, []);
  if (!data?.campaign) return <Loading problems={problems} />;
  const { holders, legalActions } = data.campaign;
  const [legal] = legalActions;
  if (!legal) return <p class="empty">No crew has joined yet.</p>;

  const isUnused = (crewId: string): boolean => !!holders?.some((crew) => crew.crewId === crewId && crew.hasCode);
  const codes = made.filter(({ crewId, code }) => !code || isUnused(crewId));
  const lines = codes.flatMap(({ name, code }) => (code ? `${name}\n${code}\n${linkFor(code)}\n` : []));
  const keep = (latest: Codes): void =>
    setMade([...made.filter(({ crewId }) => !latest.some((each) => each.crewId === crewId)), ...latest]);
  return (
    <>
      {codes.map(({ crewId, name, code, obstacle }) => (
        <Fold key={crewId} title={name} mustOpen={!!obstacle}>
          {code && <p class="big-code long">{code}</p>}
          {code && <Share link={linkFor(code)} label="The link to claim it" />}
          <Problems of={obstacle ? [obstacle] : []} />
        </Fold>
      ))}
      {lines.length > 0 && (
        <Button icon="file" onClick={() => saveFile('claim-codes.txt', lines.join('\n'))}>
          Save them all
        </Button>
      )}
      <LegalForm legal={legal} isPassing onDone={(done) => keep(done.codes ?? [])} />
    </>
  );
}
