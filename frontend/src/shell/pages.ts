import type { LucideIcon } from '@lucide/svelte'
import Camera from '@lucide/svelte/icons/camera'
import Database from '@lucide/svelte/icons/database'
import FileCog from '@lucide/svelte/icons/file-cog'
import FileText from '@lucide/svelte/icons/file-text'
import FlaskConical from '@lucide/svelte/icons/flask-conical'
import Footprints from '@lucide/svelte/icons/footprints'
import MessageSquareText from '@lucide/svelte/icons/message-square-text'
import Route from '@lucide/svelte/icons/route'
import Scale from '@lucide/svelte/icons/scale'
import Settings from '@lucide/svelte/icons/settings'
import Siren from '@lucide/svelte/icons/siren'
import type { Component } from 'svelte'
import ChatPage from '../chat/ChatPage.svelte'
import DataPage from '../data/DataPage.svelte'
import EvalsPage from '../evals/EvalsPage.svelte'
import IncidentsPage from '../incidents/IncidentsPage.svelte'
import KnowledgePage from '../knowledge/KnowledgePage.svelte'
import OverviewPage from '../overview/OverviewPage.svelte'
import PhotosPage from '../photos/PhotosPage.svelte'
import ReportsPage from '../reports/ReportsPage.svelte'
import SettingsPage from '../settings/SettingsPage.svelte'
import SkillsPage from '../skills/SkillsPage.svelte'
import TracesPage from '../traces/TracesPage.svelte'
import type { Page } from './navigation.svelte'

/** The pages of the rail. Each is named in the catalogues, under shell. */
export const pages: Record<Page, { icon: LucideIcon; view: Component }> = {
  chat: { icon: MessageSquareText, view: ChatPage },
  photos: { icon: Camera, view: PhotosPage },
  network: { icon: Route, view: OverviewPage },
  incidents: { icon: Siren, view: IncidentsPage },
  reports: { icon: FileText, view: ReportsPage },
  data: { icon: Database, view: DataPage },
  knowledge: { icon: Scale, view: KnowledgePage },
  skills: { icon: FileCog, view: SkillsPage },
  traces: { icon: Footprints, view: TracesPage },
  evals: { icon: FlaskConical, view: EvalsPage },
  settings: { icon: Settings, view: SettingsPage },
}
