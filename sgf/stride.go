package sgf

// strideLength keeps a stride short, since a browser can change to the code that
// it has optimised meanwhile only between calls.
const strideLength = 4 << 10

// stride reads on as run would, for as long as the text is regular and the tree has room.
// It starts nothing at limit or past it, and reports whether it has got that far.
func (p *parser) stride(limit int) bool {
	text, tree := p.text, p.tree
	for i := p.pos; i < limit; p.pos = i {
		if i = skipBlanks(text, i); i >= limit {
			return false
		}
		switch text[i] {
		case ';':
			parent, index, values := p.current, len(tree.nodes), len(tree.values)
			if p.resumed || index == cap(tree.nodes) || values == cap(tree.values) {
				return false
			}
			tree.nodes = tree.nodes[:index+1]
			n := &tree.nodes[index]
			n.parent, n.firstValue, n.offset = parent, int32(values), int32(i)
			p.current, p.inNode = int32(index), true
			if plainMove(text, i) {
				move := text[i : i+plainMoveLength]
				k := key(move[1]-'@') * 27
				tree.values = tree.values[:values+1]
				tree.values[values] = value{k, int32(i + 3), int32(i + 5)}
				tree.noteKey(k)
				if move[3] >= 'a'+usualSide || move[4] >= 'a'+usualSide {
					tree.doubt(p.current)
				}
				p.id, i = move[1:2], i+plainMoveLength
			} else {
				p.id, i = "", i+1
			}
			if child := &tree.nodes[parent].child; *child == 0 {
				*child = int32(index)
			} else {
				p.addSibling(parent, int32(index))
			}
		case '(':
			p.forks = append(p.forks, p.current)
			p.id, p.inNode, p.resumed, i = "", false, false, i+1
		case ')':
			if len(p.forks) == 0 {
				return false
			}
			p.closeVariation()
			p.id, i = "", i+1
		default:
			id, open := p.id, i+plainIdentifier(text, i)
			if open > i {
				id = text[i:open]
			}
			k, values := shortKey(id), len(tree.values)
			if text[open] != '[' || k == noKey || !p.inNode || values == cap(tree.values) {
				return false
			}
			end := plainValueEnd(text, open+1)
			if end < 0 {
				return false
			}
			tree.values = tree.values[:values+1]
			tree.values[values] = value{k, int32(open + 1), int32(end)}
			if tree.noteKey(k); types[k] != TypeText {
				tree.doubt(p.current)
			}
			p.id, i = id, end+1
		}
	}
	return true
}
