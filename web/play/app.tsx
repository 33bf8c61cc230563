import type { JSX } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { Route, Router, Switch } from 'wouter-preact';
import { usePathname } from 'wouter-preact/use-browser-location';
import { demo, demoKeyAt, KeyContext, playerKey } from './api/keys.ts';
import { useStore } from './api/store.ts';
import { CampaignScreen } from './campaigns/campaign-screen.tsx';
import { JoinCampaign } from './campaigns/join-campaign.tsx';
import { ClaimCrew } from './crews/claim-crew.tsx';
import { CrewScreen } from './crews/crew-screen.tsx';
import { EditCrew } from './crews/edit-crew.tsx';
import { NewCrew } from './crews/new-crew.tsx';
import { GameScreen } from './game/game-screen.tsx';
import { PastGames } from './home/games.tsx';
import { Home } from './home/home.tsx';
import { KeyScreen } from './key/key-screen.tsx';
import { UseKey } from './key/use-key.tsx';
import { onDemand } from './kit/on-demand.tsx';
import { Missing } from './kit/screen.tsx';
import { UnseenFailures } from './kit/unseen-failures.tsx';
import { JoinTable } from './table/join-table.tsx';
import { OpenTable } from './table/open-table.tsx';
import { Waiting } from './table/waiting.tsx';
import { Welcome } from './welcome/welcome.tsx';

const NewCampaign = onDemand(async () => (await import('./organiser/organiser.ts')).NewCampaign);
const Restore = onDemand(async () => (await import('./organiser/organiser.ts')).Restore);
const StoryScreen = onDemand(async () => (await import('./story/story-screen.tsx')).StoryScreen);

export function App(): JSX.Element {
  const [path, key] = [usePathname(), useStore(playerKey)];
  const tried = useStore(demo);
  useLayoutEffect(() => void scrollTo(0, 0), [path]);
  return (
    <KeyContext.Provider value={demoKeyAt(path, tried) ?? key}>
      <Router base="/play">
        <UnseenFailures />
        <Screens />
      </Router>
    </KeyContext.Provider>
  );
}

function Screens(): JSX.Element {
  const key = useContext(KeyContext);
  // The address stays, so a newcomer who followed a link arrives there once they have given a name.
  const withKey = <Screen,>(screen: Screen): Screen | typeof Welcome => (key ? screen : Welcome);
  return (
    <Switch>
      <Route path="/" component={withKey(Home)} />
      <Route path="/key" component={withKey(KeyScreen)} />
      <Route path="/use-key" component={UseKey} />
      <Route path="/crews/new/:how?" component={withKey(NewCrew)} />
      <Route path="/crews/:id/edit" component={withKey(EditCrew)} />
      <Route path="/crews/:id/story" component={withKey(StoryScreen)} />
      <Route path="/crews/:id/:tab?" component={CrewScreen} />
      <Route path="/claim" component={withKey(ClaimCrew)} />
      <Route path="/tables" component={withKey(OpenTable)} />
      <Route path="/tables/:code/:crewId" component={withKey(Waiting)} />
      <Route path="/join/:code?" component={withKey(JoinTable)} />
      <Route path="/games" component={withKey(PastGames)} />
      <Route path="/games/:id" component={GameScreen} />
      <Route path="/campaigns/new" component={withKey(NewCampaign)} />
      <Route path="/campaigns/restore" component={withKey(Restore)} />
      <Route path="/campaigns/join/:code?" component={withKey(JoinCampaign)} />
      <Route path="/campaigns/:id/:tab?" component={CampaignScreen} />
      <Route>
        <Missing what="Page" answer={{ data: {}, problems: [] }} />
      </Route>
    </Switch>
  );
}
