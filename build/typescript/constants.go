package typescript

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
)

// constantsOf returns a string type's constants as TypeScript literals. Reflection cannot see
// constants, so it reads the source of the type's package.
func constantsOf(t reflect.Type) ([]string, error) {
	pkg, err := build.Import(t.PkgPath(), ".", 0)
	if err != nil {
		return nil, err
	}
	var values []string
	for _, name := range pkg.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		for _, declaration := range file.Decls {
			if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.CONST {
				values = append(values, literalsOf(group, t.Name())...)
			}
		}
	}
	return values, nil
}

func literalsOf(group *ast.GenDecl, typeName string) []string {
	var literals []string
	for _, spec := range group.Specs {
		constant := spec.(*ast.ValueSpec)
		if declared, ok := constant.Type.(*ast.Ident); !ok || declared.Name != typeName {
			continue
		}
		for _, value := range constant.Values {
			if literal, ok := value.(*ast.BasicLit); ok {
				literals = append(literals, "'"+strings.Trim(literal.Value, `"`)+"'")
			} else {
				literals = append(literals, "string") // a computed constant could be anything
			}
		}
	}
	return literals
}
