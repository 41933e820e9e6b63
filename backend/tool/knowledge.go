package tool

import "luzheng/backend/knowledge"

// SearchKnowledge finds the passages that answer a question, in the versions and the jurisdiction that apply.
const SearchKnowledge Tool[knowledge.Inquiry, knowledge.Evidence] = "search_knowledge"

func registerKnowledge(r *Registry, base *knowledge.Base) { register(r, SearchKnowledge, base.Find) }
