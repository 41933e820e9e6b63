package skill

import (
	"context"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/planner"
	"luzheng/backend/tool"
)

const mostSQLRepairs = 2

// modelSQL is the last resort: code picks the records, and a model writes the figure's SELECT over them.
func modelSQL(ctx context.Context, task Task, w answer.Writer) Outcome {
	if w.Data.Remote != nil {
		return Say(ctx, answer.Clarify, message.New("warehouse.no_model_sql", w.Data.Title))
	}
	job := planner.SQLTask{Question: task.Question, Data: w.Data, Scope: *task.Query, ScopeName: w.Scope(*task.Query), Pending: task.Reading.Pending}
	var attempts []planner.Attempt
	for len(attempts) <= mostSQLRepairs {
		written, err := planner.WriteSQL(ctx, task.Models, job, attempts)
		if err != nil {
			outcome := Say(ctx, answer.Clarify, message.New("planner.sql_failed"))
			outcome.Note(ctx, message.New("planner.model_failed", message.Explain(err)))
			return outcome
		}
		statement, err := job.Complete(written)
		if err != nil {
			attempts = append(attempts, planner.Attempt{Statement: written, Fault: message.Explain(err).Text(message.Chinese)})
			continue
		}
		result := tool.Call(ctx, task.Tools, tool.RunSQL, tool.StatementInput{Statement: statement})
		if result.Status != tool.OK {
			attempts = append(attempts, planner.Attempt{Statement: written, Fault: result.Text})
			continue
		}
		_, table := answer.Statement(result.Data, result.Evidence, w.Lang)
		table.Origin = answer.ByModelSQL
		outcome := Say(ctx, answer.Answered, message.New("planner.sql_lead", job.ScopeName, len(table.Rows)))
		outcome.Tables = []answer.Table{table}
		return outcome
	}
	return Say(ctx, answer.Clarify, message.New("planner.sql_failed"))
}
